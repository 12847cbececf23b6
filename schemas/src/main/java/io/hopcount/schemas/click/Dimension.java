package io.hopcount.schemas.click;

import com.fasterxml.jackson.annotation.JsonValue;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What statistics can be filtered and grouped by. Internal records list values in this order. */
public enum Dimension {
    COUNTRY("country", Click::country),
    CITY("city", Click::city),
    DEVICE("device", Click::device),
    BROWSER("browser", Click::browser),
    OS("os", Click::os),
    REFERRER("referrer", Click::referrer),
    CHANNEL("channel", Click::channel),
    LANGUAGE("language", Click::language),
    UTM_SOURCE("utmSource", Click::utmSource),
    UTM_MEDIUM("utmMedium", Click::utmMedium),
    UTM_CAMPAIGN("utmCampaign", Click::utmCampaign),
    TRIGGER("trigger", Click::trigger),
    VARIANT("variant", Click::variant);

    @SuppressWarnings("ImmutableEnumChecker")
    public static final List<Dimension> ALL = List.of(values());

    /** Stands for a value that the click does not have. */
    public static final String UNKNOWN = "unknown";
    /** Stands for the values past a limit. */
    public static final String OTHER = "other";

    private final String publicName;

    @SuppressWarnings("ImmutableEnumChecker")
    private final Function<Click, @Nullable String> accessor;

    Dimension(String publicName, Function<Click, @Nullable String> accessor) {
        this.publicName = publicName;
        this.accessor = accessor;
    }

    @JsonValue
    public String publicName() {
        return publicName;
    }

    /** The dimension's name in SQL. */
    public String column() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String of(Click click) {
        String value = accessor.apply(click);
        return value == null || value.isEmpty() ? UNKNOWN : value;
    }

    /** The value as statistics keep it: cut to length, and without what Postgres would refuse or change. */
    public static String storable(String value) {
        String cut = value.substring(0, Math.min(value.length(), Click.MAX_VALUE_LENGTH));
        return new String(cut.replace('\0', '\uFFFD').getBytes(StandardCharsets.UTF_8), StandardCharsets.UTF_8);
    }
}
