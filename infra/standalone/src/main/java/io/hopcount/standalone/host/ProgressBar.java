package io.hopcount.standalone.host;

import java.io.PrintWriter;

/** One line that is redrawn on a terminal; elsewhere, a line for each tenth. */
public final class ProgressBar {
    private static final int WIDTH = 30;

    private final PrintWriter out;
    private final String label;
    private final long total;
    private final boolean terminal;
    private long shownStep = -1;

    @SuppressWarnings("SystemConsoleNull")
    public ProgressBar(PrintWriter out, String label, long total) {
        this.out = out;
        this.label = label;
        this.total = total;
        this.terminal = System.console() != null;
    }

    public void show(long done) {
        double share = total == 0 ? 1 : Math.min(1, (double) done / total);
        long step = (long) (share * (terminal ? 1000 : 10));
        if (step != shownStep) {
            shownStep = step;
            int filled = (int) (share * WIDTH);
            out.printf(
                    "%-8s[%s%s] %,d of %,d%s",
                    label,
                    "#".repeat(filled),
                    " ".repeat(WIDTH - filled),
                    Math.min(done, total),
                    total,
                    terminal && share < 1 ? "\r" : "\n");
        }
    }
}
