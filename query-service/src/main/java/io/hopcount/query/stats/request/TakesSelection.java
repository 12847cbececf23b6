package io.hopcount.query.stats.request;

import io.hopcount.problems.ApiProblem;
import jakarta.servlet.http.HttpServletRequest;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import org.springframework.beans.propertyeditors.CustomCollectionEditor;
import org.springframework.web.bind.WebDataBinder;
import org.springframework.web.bind.annotation.InitBinder;

/** How the controllers that take {@link SelectionParameters} read their query. */
public abstract class TakesSelection {
    /** Chooses the caller's workspace, and defeats caches. */
    private static final List<String> ALWAYS_ALLOWED = List.of("workspace", "_");

    /** Spring would split a lone value at its commas, and a campaign's name may have one. */
    @InitBinder
    public void keepValuesWhole(WebDataBinder binder) {
        binder.registerCustomEditor(List.class, new CustomCollectionEditor(List.class));
    }

    /** A misspelt filter must not quietly give the unfiltered numbers. */
    protected static void refuseOthers(HttpServletRequest request, Record... parameters) {
        List<String> known = new ArrayList<>();
        for (Record group : parameters) {
            for (RecordComponent component : group.getClass().getRecordComponents()) {
                String name = component.getName();
                known.add(name);
                String[] values = request.getParameterValues(name);
                if (values != null && values.length > 1 && component.getType() != List.class) {
                    throw ApiProblem.invalid(name, name + " may be given only once.");
                }
            }
        }
        for (String name : request.getParameterMap().keySet()) {
            if (!known.contains(name) && !ALWAYS_ALLOWED.contains(name)) {
                throw ApiProblem.invalid(
                        name, name + " is not a parameter of this call. It takes " + String.join(", ", known) + ".");
            }
        }
    }
}
