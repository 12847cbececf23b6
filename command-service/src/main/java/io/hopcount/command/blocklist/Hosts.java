package io.hopcount.command.blocklist;

import io.hopcount.command.destination.Destination;
import io.hopcount.command.destination.Destinations;
import io.hopcount.command.destination.HostNames;
import io.hopcount.problems.ApiProblem;
import io.hopcount.schemas.link.LinkState;
import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.util.StringUtils;

/** A set of blocked hosts, and the one spelling that hosts are compared in. */
record Hosts(long version, Set<String> blocked) {
    private static final Destinations PARSER = new Destinations(List.of());
    private static final Pattern HOST_AND_PORT = Pattern.compile("[^:/]+:[/\\\\]{2,}+(?:[^/\\\\?#]*@)?([^/\\\\?#]+)");
    private static final int MAX_LENGTH = 253;

    /** The entry that covers a host: itself or a domain above it. */
    Optional<String> covering(@Nullable String host) {
        String name = host == null || blocked.isEmpty() ? null : canonical(host);
        while (name != null && !blocked.contains(name)) {
            int dot = name.indexOf('.');
            name = dot < 0 ? null : name.substring(dot + 1);
        }
        return Optional.ofNullable(name);
    }

    Optional<String> coveringUrl(String url) {
        return blocked.isEmpty() ? Optional.empty() : covering(hostOf(url));
    }

    Optional<String> coveringAny(LinkState link) {
        return link.settings().destinations().values().stream()
                .flatMap(url -> coveringUrl(url).stream())
                .findFirst();
    }

    /** Takes a name, an address, a pattern such as {@code *.example.com} or a whole URL. */
    static String entry(String typed) {
        String text = typed.strip();
        String bare = text.replaceFirst("^\\*?\\.", "");
        String host = NetUtil.isValidIpV6Address(bare) && !bare.startsWith("[")
                ? "[" + bare + "]"
                : hostOf(bare.contains("://") ? bare : "https://" + bare);
        String name = host == null ? null : canonical(host);
        if (name == null || name.length() > MAX_LENGTH || name.contains("*") || name.startsWith(".")) {
            throw ApiProblem.invalid("host", "host must be a host name such as example.com, or an IP address.");
        }
        if (bare.equals(text) && !name.contains(".") && !isAddress(name)) {
            throw ApiProblem.invalid("host", "To block all of a top-level domain, write *." + name + ".");
        }
        return name;
    }

    static boolean isAddress(String host) {
        return NetUtil.isValidIpV4Address(host) || host.startsWith("[");
    }

    /** Any scheme counts, also one that was allowed when the link was made and no longer is. */
    private static @Nullable String hostOf(String url) {
        Matcher found = HOST_AND_PORT.matcher(url);
        return found.lookingAt() && PARSER.parse("http://" + found.group(1)) instanceof Destination to
                ? to.host()
                : null;
    }

    private static @Nullable String canonical(String host) {
        String name = HostNames.toAscii(host);
        if (name == null) {
            return null;
        }
        if (name.startsWith("[")) {
            // An IPv4-mapped address is that IPv4 address.
            InetAddress address = NetUtil.createInetAddressFromIpAddressString(name);
            return address != null && address.getAddress().length == 4 ? address.getHostAddress() : name;
        }
        return HostNames.toAscii(StringUtils.trimTrailingCharacter(name, '.'));
    }
}
