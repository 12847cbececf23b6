package io.hopcount.query.visitor;

import com.maxmind.db.InvalidNetworkException;
import com.maxmind.db.MaxMindDbParameter;
import com.maxmind.db.Reader;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The layouts in which .mmdb files keep a place. The reader fills these records, and skips all other fields. */
interface GeoRecord {
    int RECORDS_SAMPLED = 1_000;

    Place place();

    /** Empty for a database of something else, such as network owners. */
    static Optional<Class<? extends GeoRecord>> layoutOf(Reader reader) throws IOException, InvalidNetworkException {
        var networks = reader.networks(Map.class);
        for (int i = 0; i < RECORDS_SAMPLED && networks.hasNext(); i++) {
            Map<?, ?> fields = networks.next().data();
            if (fields.containsKey("country_code")) {
                return Optional.of(Flat.class);
            }
            if (fields.get("country") instanceof Map) {
                return Optional.of(Nested.class);
            }
        }
        return Optional.empty();
    }

    /** The ip-location-db packages, of which the bundled file is one. */
    record Flat(
            @MaxMindDbParameter(name = "country_code") @Nullable
            String country,

            @Nullable String city) implements GeoRecord {
        @Override
        public Place place() {
            return new Place(DimensionText.clean(country), DimensionText.clean(city));
        }
    }

    /** MaxMind's and DB-IP's own downloads. */
    record Nested(@Nullable Country country, @Nullable City city) implements GeoRecord {
        @Override
        public Place place() {
            Names names = city == null ? null : city.names();
            return new Flat(country == null ? null : country.isoCode(), names == null ? null : names.en()).place();
        }
    }

    record Country(
            @MaxMindDbParameter(name = "iso_code") @Nullable String isoCode) {}

    record City(@Nullable Names names) {}

    record Names(@Nullable String en) {}
}
