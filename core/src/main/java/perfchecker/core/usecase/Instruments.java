package perfchecker.core.usecase;

/// Measures traffic, runtimes, machines and other programs.
public interface Instruments {
    Runtimes runtimes();

    Campaigns campaigns();

    Network network();

    Providers providers();

    Machines machines();
}
