package io.hopcount.query.visitor;

import com.maxmind.db.InvalidNetworkException;
import com.maxmind.db.Reader;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** Looks addresses up in a database that is in memory, or mapped. Safe on an event loop. */
@Component
public final class Geo {
    private static final Logger LOG = LoggerFactory.getLogger(Geo.class);

    private final Reader reader;
    private final Class<? extends GeoRecord> layout;
    private final boolean knowsIpv6;
    private final AtomicBoolean damageReported = new AtomicBoolean();

    Geo(GeoSettings settings) throws IOException {
        boolean bundled = settings.geoDatabase().isBlank();
        Path file = Path.of(settings.geoDatabase());
        if (!bundled && !(Files.isRegularFile(file) && Files.isReadable(file))) {
            throw unusable(file, "is not a file that can be read");
        }
        Optional<Class<? extends GeoRecord>> found;
        try {
            reader = bundled ? readBundled() : new Reader(file.toFile());
            found = GeoRecord.layoutOf(reader);
        } catch (IOException | InvalidNetworkException | RuntimeException e) {
            throw unusable(file, "is not an .mmdb database (unpack a .gz or .tar.gz download first)");
        }
        layout = found.orElseThrow(() -> unusable(file, "holds no countries; use a country or city database"));
        knowsIpv6 = reader.getMetadata().ipVersion() == 6;
    }

    /** Never fails: an address that cannot be placed is {@link Place#UNKNOWN}. */
    public Place locate(byte[] address) {
        try {
            InetAddress unmapped = InetAddress.getByAddress(address);
            GeoRecord found = knowsIpv6 || unmapped.getAddress().length == 4 ? reader.get(unmapped, layout) : null;
            return found == null ? Place.UNKNOWN : found.place();
        } catch (IOException | RuntimeException e) {
            if (!damageReported.getAndSet(true)) {
                // Without the exception's message, which may quote the address.
                LOG.warn("The geo database could not be read ({}), so some clicks have no country.", e.getClass());
            }
            return Place.UNKNOWN;
        }
    }

    /** Into the heap: a file inside a jar cannot be mapped, and a node must be able to start on a full disk. */
    private static Reader readBundled() throws IOException {
        try (InputStream bundled = Bundled.file("dbip-country.mmdb").getInputStream()) {
            return new Reader(bundled);
        }
    }

    private static IllegalArgumentException unusable(Path file, String why) {
        return new IllegalArgumentException("HOPCOUNT_GEO_DATABASE names " + file + ", which " + why + ".");
    }
}
