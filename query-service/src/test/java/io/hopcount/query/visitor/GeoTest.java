package io.hopcount.query.visitor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.net.InetAddresses;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

class GeoTest {
    @TempDir
    Path folder;

    @Test
    void findsCountriesWithNoSetUp() throws IOException {
        Geo geo = open("");
        byte[] mapped = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, -1, 8, 8, 8, 8};
        assertThat(geo.locate(address("8.8.8.8"))).isEqualTo(new Place("US", null));
        assertThat(geo.locate(mapped)).isEqualTo(new Place("US", null));
        assertThat(geo.locate(address("2003:e0::1"))).isEqualTo(new Place("DE", null));
        assertThat(geo.locate(address("127.0.0.1"))).isEqualTo(Place.UNKNOWN);
    }

    /** -Dcities=FILE names MaxMind's GeoIP2-City-Test.mmdb. */
    @Test
    @EnabledIfSystemProperty(named = "cities", matches = ".+")
    void findsCitiesInMaxMindsLayout() throws IOException {
        Geo geo = open(System.getProperty("cities"));
        assertThat(geo.locate(address("89.160.20.112"))).isEqualTo(new Place("SE", "Linköping"));
        assertThat(geo.locate(address("2001:218::1"))).isEqualTo(new Place("JP", null));
    }

    @Test
    void saysWhatIsWrongWithTheOperatorsFile() throws IOException {
        Path file = folder.resolve("city.mmdb");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> open(file.toString()))
                .withMessageContainingAll("HOPCOUNT_GEO_DATABASE", "not a file");
        Files.writeString(file, "<html>Please sign in</html>");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> open(file.toString()))
                .withMessageContaining("not an .mmdb database");
    }

    private Geo open(String database) throws IOException {
        return new Geo(new GeoSettings(database));
    }

    private static byte[] address(String literal) {
        return InetAddresses.forString(literal).getAddress();
    }
}
