package perfchecker.e2e;

import javafx.scene.web.WebView;
import perfchecker.window.WindowDriver;

/// The web page in the window's notebook tab.
record NotebookPage(WindowDriver window) {
    /// On the FX thread. Empty while there is no page.
    private String evaluate(String script) {
        return window.robot
                .lookup(".web-view")
                .tryQueryAs(WebView.class)
                .map(view -> String.valueOf(view.getEngine().executeScript(script)))
                .orElse("");
    }

    String run(String script) {
        return WindowDriver.onFx(() -> evaluate(script));
    }

    void await(String script, String part) {
        SessionBench.awaitPart(() -> evaluate(script), part);
    }

    void awaitText(String selector, String part) {
        await("[...document.querySelectorAll('" + selector + "')].map(node => node.textContent).join('|')", part);
    }

    void click(String selector) {
        run("document.querySelector('" + selector + "').click()");
    }

    /// Sets a field or a menu as typing or choosing does.
    void choose(String selector, String value) {
        run(
                "{ const field = document.querySelector('%s'); field.value = '%s'; field.dispatchEvent(new Event('input')) }"
                        .formatted(selector, value));
    }
}
