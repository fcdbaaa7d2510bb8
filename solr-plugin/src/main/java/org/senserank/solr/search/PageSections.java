package org.senserank.solr.search;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.handler.component.ExpandComponent;
import org.apache.solr.handler.component.HighlightComponent;
import org.apache.solr.handler.component.MoreLikeThisComponent;
import org.apache.solr.handler.component.ResponseBuilder;
import org.apache.solr.handler.component.SearchComponent;
import org.apache.solr.handler.component.TermVectorComponent;
import org.apache.solr.response.ResultContext;
import org.jspecify.annotations.Nullable;

/** The parts of a response that show or describe the page's hits. */
public final class PageSections {
  /** The components that describe the page, and what they write. */
  private static final Map<Class<?>, String> DESCRIPTIONS =
      Map.of(
          HighlightComponent.class, "highlighting",
          MoreLikeThisComponent.class, "moreLikeThis",
          ExpandComponent.class, "expanded",
          TermVectorComponent.class, "termVectors");

  /** A step of a component that adds its section to the response. */
  public interface Step {
    void run(SearchComponent component) throws IOException;
  }

  private PageSections() {}

  /** Has each component that has described the page do so again. */
  public static void describeAgain(ResponseBuilder rb, Step step) throws IOException {
    for (SearchComponent component : rb.components) {
      for (Map.Entry<Class<?>, String> section : DESCRIPTIONS.entrySet()) {
        if (section.getKey().isInstance(component)) {
          writeAgain(rb, section.getValue(), component, step);
        }
      }
    }
  }

  /** Replaces a section, if the response has it, and keeps its place. */
  public static void writeAgain(
      ResponseBuilder rb, String section, SearchComponent component, Step step) throws IOException {
    NamedList<Object> response = rb.rsp.getValues();
    int place = response.indexOf(section, 0);
    if (place >= 0) {
      step.run(component);
      int again = response.indexOf(section, place + 1);
      if (again >= 0) {
        response.setVal(place, response.remove(again));
      }
    }
  }

  /** The lists of documents that the response shows, in any of the formats of grouping. */
  public static <T> List<T> shownLists(ResponseBuilder rb, Class<T> type) {
    List<T> lists = new ArrayList<>();
    addLists(rb.rsp.getValues().get("response"), type, lists);
    addLists(rb.rsp.getValues().get("grouped"), type, lists);
    return lists;
  }

  private static <T> void addLists(@Nullable Object section, Class<T> type, List<T> lists) {
    if (type.isInstance(section)) {
      lists.add(type.cast(section));
    } else if (section instanceof ResultContext context) {
      addLists(context.getDocList(), type, lists);
    } else if (section instanceof NamedList<?> entries) {
      for (Map.Entry<String, ?> entry : entries) {
        addLists(entry.getValue(), type, lists);
      }
    } else if (section instanceof List<?> values) {
      values.forEach(value -> addLists(value, type, lists));
    }
  }
}
