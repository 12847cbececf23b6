package io.hopcount.query.visitor;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** Tells bots from people, and names a person's browser, system and kind of device. */
@Component
public final class Agents implements MeterBinder {
    /** What follows is ignored, which also bounds the time that a pattern can take. */
    public static final int MAX_LENGTH = 512;

    private static final int MAX_CACHED = 10_000;

    /** A maker of phones, a part of WeChat and a phone browser, in each of which isbot sees a sign of a bot. */
    private static final List<String> MISTAKEN_FOR_BOTS =
            List.of("cubot", "process/tools", "sogoumse,sogoumobilebrowser");

    private final PatternList botSigns = new PatternList(isbotPatterns());
    private final NameTable bots = NameTable.load("bots.txt");
    private final NameTable browsers = NameTable.load("browsers.txt");
    private final NameTable systems = NameTable.load("systems.txt");
    private final NameTable devices = NameTable.load("devices.txt");

    // Evicting on the calling thread spares a flood of new agents one hand-over to a pool each.
    private final Cache<String, Agent> cache = Caffeine.newBuilder()
            .maximumSize(MAX_CACHED)
            .executor(Runnable::run)
            .build();

    private final LongAdder classified = new LongAdder();

    @Override
    public void bindTo(MeterRegistry meters) {
        FunctionCounter.builder("hopcount.agents.classified", classified, LongAdder::doubleValue)
                .description("User agents that were not in the cache")
                .register(meters);
    }

    public Agent classify(String userAgent) {
        return cache.get(cut(userAgent), this::read);
    }

    /** Null until {@link #classify} has seen the agent. */
    public @Nullable Agent cached(String userAgent) {
        return cache.getIfPresent(cut(userAgent));
    }

    static List<String> isbotPatterns() {
        return List.of(JsonMapper.shared().readValue(Bundled.text("isbot.json"), String[].class));
    }

    private static String cut(String userAgent) {
        return userAgent.length() > MAX_LENGTH ? userAgent.substring(0, MAX_LENGTH) : userAgent;
    }

    private Agent read(String userAgent) {
        classified.increment();
        String text = userAgent.strip().toLowerCase(Locale.ROOT);
        for (String innocent : MISTAKEN_FOR_BOTS) {
            text = text.replace(innocent, "x");
        }
        if (text.isEmpty() || botSigns.firstMatch(text) != PatternList.NONE) {
            return new Agent(true, "bot", bots.nameFor(text), null);
        }
        return new Agent(false, devices.nameFor(text), browsers.nameFor(text), systems.nameFor(text));
    }
}
