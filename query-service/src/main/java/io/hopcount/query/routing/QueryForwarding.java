package io.hopcount.query.routing;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

final class QueryForwarding {
    /** With the response's other headers, this still fits the 32 KB that proxies are told to pass. */
    private static final int MAX_LOCATION_BYTES = 30_000;

    private QueryForwarding() {}

    /**
     * Appends the visitor's parameters, before any fragment, unless the destination has that name. No byte of the
     * destination changes. A {@code mailto:} or {@code tel:} URL takes none: there they would be recipients and headers.
     */
    static String apply(String destination, List<String> parameters) {
        if (parameters.isEmpty() || !destination.startsWith("/", destination.indexOf(':') + 1)) {
            return destination;
        }
        int fragment = destination.indexOf('#');
        int end = fragment < 0 ? destination.length() : fragment;
        int question = destination.indexOf('?');
        boolean hasQuery = question >= 0 && question < end;

        Set<String> taken = new HashSet<>();
        String separator = "?";
        if (hasQuery) {
            String query = destination.substring(question + 1, end);
            for (String parameter : query.split("&", -1)) {
                taken.add(name(parameter));
            }
            separator = query.isEmpty() || query.endsWith("&") ? "" : "&";
        }
        StringBuilder location = new StringBuilder().append(destination, 0, end);
        int room = MAX_LOCATION_BYTES - destination.length();
        for (String parameter : parameters) {
            String safe = Percent.encodeUnsafe(parameter);
            if (safe.length() < room && !taken.contains(name(parameter))) {
                location.append(separator).append(safe);
                room -= safe.length() + 1;
                separator = "&";
            }
        }
        return location.append(destination, end, destination.length()).toString();
    }

    /** As the destination's server will read it, so that another spelling cannot override a parameter. */
    private static String name(String parameter) {
        int equals = parameter.indexOf('=');
        return Percent.decode((equals < 0 ? parameter : parameter.substring(0, equals)).replace('+', ' '));
    }
}
