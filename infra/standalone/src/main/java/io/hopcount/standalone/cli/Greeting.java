package io.hopcount.standalone.cli;

import io.hopcount.command.setup.FirstRun;
import io.hopcount.standalone.Instance;
import java.util.Optional;
import org.springframework.core.env.Environment;
import org.springframework.util.StringUtils;

/** What the operator needs to know once an instance is ready. It can hold the first key, so it is never logged. */
final class Greeting {
    private Greeting() {}

    static String of(Instance instance) {
        Environment settings = instance.context().getEnvironment();
        FirstRun firstRun = instance.context().getBean(FirstRun.class);
        String appUrl = StringUtils.trimTrailingCharacter(settings.getRequiredProperty("hopcount.app-url"), '/');
        Optional<String> firstKey = firstRun.firstKey();

        StringBuilder text = new StringBuilder("""
                Hopcount is ready.

                  Short links        %s
                  Dashboard and API  %s
                  Data               %s
                  Log                %s

                """.formatted(
                settings.getRequiredProperty("hopcount.base-url"), appUrl, instance.dataFolder(), instance.logFile()));
        firstRun.setupLink().ifPresent(link -> text.append("Create the first account:\n\n  " + link + "\n\n"));
        firstKey.ifPresent(key -> text.append("Your first API key, shown only this once:\n\n  " + key + "\n\n"));
        return text + """
                Shorten a link:

                  curl -X POST -H "X-API-Key: %s" "%s/api/v1/shorten?url=https://example.com/"

                Ctrl-C stops it.""".formatted(firstKey.orElse("$KEY"), appUrl);
    }
}
