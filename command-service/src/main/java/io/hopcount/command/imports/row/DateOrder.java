package io.hopcount.command.imports.row;

/** How a date like 03/04/2025 is meant. The constants are spelled as in the API. */
public enum DateOrder {
    dmy,
    mdy
}
