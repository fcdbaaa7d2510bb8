package org.senserank.solr.read;

import java.io.IOException;
import java.text.BreakIterator;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.uhighlight.LengthGoalBreakIterator;
import org.apache.lucene.search.uhighlight.Passage;
import org.apache.lucene.search.uhighlight.PassageFormatter;
import org.apache.lucene.search.uhighlight.UnifiedHighlighter;
import org.apache.solr.handler.component.ResponseBuilder;
import org.senserank.solr.params.Parameter;
import org.senserank.solr.params.Settings;
import org.senserank.solr.request.QueryWords;

/** Finds the passages around a query's matches. */
final class QueryContext {
  /** How far into a field matches are sought: the default of Solr's own highlighters. */
  private static final int SEARCHED_CHARS = 51_200;

  /** Ends a value, and with it a passage. */
  private static final char SEPARATOR = 0;

  private final UnifiedHighlighter highlighter;
  private final Query query;
  private final int size;
  private final int count;

  QueryContext(ResponseBuilder rb, Settings settings) {
    query = QueryWords.usersQuery(rb);
    int given = settings.integer(Parameter.CONTEXT_SIZE);
    size = given == 0 ? SEARCHED_CHARS : Math.min(given, SEARCHED_CHARS);
    count = settings.integer(Parameter.CONTEXT_COUNT);
    highlighter =
        UnifiedHighlighter.builderWithoutSearcher(rb.req.getSchema().getIndexAnalyzer())
            .withFieldMatcher(field -> true)
            .withHighlightPhrasesStrictly(false)
            .withWeightMatches(false)
            .withMaxLength(SEARCHED_CHARS)
            .withMaxNoHighlightPassages(0)
            .withBreakIterator(
                () ->
                    LengthGoalBreakIterator.createClosestToLength(
                        BreakIterator.getLineInstance(Locale.ROOT), size, 0.5f))
            .withFormatter(new PlainPassages())
            .build();
  }

  /** The best passages of a field's values, or the values themselves if nothing in them matches. */
  List<String> of(String field, List<String> values) throws IOException {
    if (values.isEmpty() || (values.size() == 1 && values.get(0).length() <= size)) {
      return values;
    }
    String content = String.join(String.valueOf(SEPARATOR), TextBudget.cut(values, SEARCHED_CHARS));
    Object passages = highlighter.highlightWithoutSearcher(field, query, content, count);
    return passages instanceof String[] found ? Arrays.asList(found) : values;
  }

  private static final class PlainPassages extends PassageFormatter {
    @Override
    public String[] format(Passage[] passages, String content) {
      return Arrays.stream(passages)
          .map(passage -> content.substring(passage.getStartOffset(), passage.getEndOffset()))
          .toArray(String[]::new);
    }
  }
}
