package io.hopcount.standalone.cli;

import io.hopcount.standalone.backup.Migrations;
import io.hopcount.standalone.host.CannotRun;
import java.util.Locale;
import java.util.stream.Collectors;
import org.springframework.boot.context.properties.bind.BindException;
import org.springframework.boot.context.properties.bind.validation.BindValidationException;
import org.springframework.boot.context.properties.source.ConfigurationProperty;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.validation.FieldError;

/** Puts a failure into words for the operator. Its stack trace is in the log. */
final class Failures {
    private Failures() {}

    static String sentence(Throwable failure) {
        return sentence(failure, "Hopcount failed (details are in logs/hopcount.log in the data folder)");
    }

    /** @param lead what goes before a cause that was not put into words for the operator */
    static String sentence(Throwable failure, String lead) {
        Throwable root = NestedExceptionUtils.getMostSpecificCause(failure);
        String reason = root.getMessage() == null ? root.toString() : root.getMessage();
        if (reason.startsWith("HOPCOUNT_")) {
            // A service has refused one of its settings, in words meant for the operator.
            return reason;
        }
        if (reason.contains(Migrations.UNFINISHED)) {
            return "A restore did not finish here; restore again, into a new data folder and empty servers.";
        }
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof CannotRun refusal) {
                return String.valueOf(refusal.getMessage());
            }
            if (cause instanceof BindException binding && !(root instanceof BindValidationException)) {
                ConfigurationProperty property = binding.getProperty();
                if (property != null) {
                    return variable(property.getName().toString()) + " has a value that cannot be used: " + reason;
                }
            }
        }
        if (root instanceof BindValidationException invalid) {
            return invalid.getValidationErrors().getAllErrors().stream()
                    .map(error -> variable(invalid.getValidationErrors().getName()
                                    + (error instanceof FieldError field ? "." + field.getField() : ""))
                            + " " + error.getDefaultMessage() + ".")
                    .collect(Collectors.joining(" "));
        }
        return lead + ": " + reason;
    }

    /** Both hopcount.app-port and hopcount.appPort become HOPCOUNT_APP_PORT. */
    private static String variable(String property) {
        return property.replaceAll("[.-]|(?=[A-Z])", "_").toUpperCase(Locale.ROOT);
    }
}
