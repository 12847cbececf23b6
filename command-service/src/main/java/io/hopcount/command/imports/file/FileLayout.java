package io.hopcount.command.imports.file;

import java.util.List;
import java.util.Map;

/**
 * How a file was understood.
 *
 * @param columns the header that each field was read from
 */
public record FileLayout(Map<String, String> columns, List<String> ignoredColumns, List<String> ignoredSheets) {}
