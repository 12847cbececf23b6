package io.hopcount.access.openapi;

import com.github.therapi.runtimejavadoc.CommentFormatter;
import com.github.therapi.runtimejavadoc.RuntimeJavadoc;
import java.lang.reflect.Method;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.providers.SpringDocJavadocProvider;
import org.springframework.stereotype.Component;

/** Asks for each method's Javadoc by itself. Springdoc goes through the class, which loses it if that extends another. */
@Component
class HandlerJavadoc extends SpringDocJavadocProvider {
    private final CommentFormatter formatter = new CommentFormatter();

    @Override
    public String getMethodJavadocDescription(Method method) {
        return formatter.format(RuntimeJavadoc.getJavadoc(method).getComment());
    }

    @Override
    public @Nullable String getParamJavadoc(Method method, String name) {
        return RuntimeJavadoc.getJavadoc(method).getParams().stream()
                .filter(parameter -> parameter.getName().equals(name))
                .map(parameter -> formatter.format(parameter.getComment()))
                .findFirst()
                .orElse(null);
    }
}
