package perfchecker.core.usecase;

import perfchecker.core.settings.SettingsStore;

/// All that an interface may ask for.
public record UseCases(
        Judge judge,
        Bisect bisect,
        Doctor doctor,
        History history,
        InspectPackage inspect,
        SetUpPackage setUp,
        CreateDemo demo,
        WatchSources watch,
        SettingsStore settings,
        Suites suites,
        Profiles profiles,
        TestItems testItems,
        Scenarios scenarios,
        Investigations investigations,
        Advisor advisor,
        Proposals proposals,
        Notebooks notebooks,
        Terminals terminals,
        Instruments instruments) {}
