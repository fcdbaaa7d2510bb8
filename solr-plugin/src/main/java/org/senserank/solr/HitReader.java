package org.senserank.solr;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.solr.handler.component.ResponseBuilder;
import org.apache.solr.schema.SchemaField;
import org.apache.solr.search.DocIterator;
import org.apache.solr.search.DocList;
import org.jspecify.annotations.Nullable;
import org.senserank.SearchResult;

/** Reads hits from one index, for one request. */
final class HitReader {
  /** Browsers and crawlers give up on addresses of about this length. */
  private static final int LONGEST_URL = 2048;

  private final InputFields fields;
  private final FieldValues values;
  private final @Nullable VectorReader vectors;
  private final @Nullable QueryContext context;
  private final Runnable checkpoint;
  private final int maxChars;

  /** Prepares to read some or all of the given number of results. */
  HitReader(Job job, int results) {
    ResponseBuilder rb = job.rb();
    fields = job.fields();
    values = new FieldValues(rb, fields.valueFields());
    SchemaField vector = fields.vector();
    vectors =
        vector != null && vector.indexed()
            ? new VectorReader(rb.req.getSearcher(), vector.getName())
            : null;
    context =
        job.settings().flag(Parameter.PREFER_QUERY_CONTEXT)
            ? new QueryContext(rb, job.settings())
            : null;
    checkpoint = job::checkpoint;
    maxChars = job.settings().charsPerDocument(results);
  }

  List<Hit> read(DocList list) throws IOException {
    // Lucene reads fastest, and doc values only, in the order of its document numbers.
    long[] order = new long[list.size()];
    DocIterator iterator = list.iterator();
    for (int position = 0; position < order.length; position++) {
      order[position] = (long) iterator.nextDoc() << Integer.SIZE | position;
    }
    Arrays.sort(order);
    int[] docs = new int[order.length];
    Arrays.setAll(docs, i -> (int) (order[i] >> Integer.SIZE));
    Hit[] hits = new Hit[docs.length];
    for (int i = 0; i < docs.length; i++) {
      checkpoint.run();
      values.moveTo(docs, i);
      hits[(int) order[i]] = hitAt(docs[i]);
    }
    return Arrays.asList(hits);
  }

  private Hit hitAt(int doc) throws IOException {
    List<String> texts = new ArrayList<>();
    List<String> sources = new ArrayList<>();
    for (SchemaField field : fields.texts()) {
      List<String> all = values.strings(field);
      for (String text : context == null ? all : context.of(field.getName(), all)) {
        if (!text.isEmpty()) {
          texts.add(text);
          sources.add(field.getName());
        }
      }
    }
    List<String> kept = TextBudget.cut(texts, maxChars);
    String url = first(fields.url());
    SearchResult result =
        new SearchResult(
            Objects.requireNonNull(first(fields.id()), "a document has no unique key"),
            kept,
            url == null ? null : TextBudget.cut(url, LONGEST_URL),
            rank(),
            links(),
            vector(doc));
    String language = first(fields.language());
    return new Hit(
        result,
        sources.subList(0, kept.size()),
        language == null ? null : TextBudget.cut(language, LONGEST_URL));
  }

  private @Nullable String first(@Nullable SchemaField field) {
    List<String> all = field == null ? List.of() : values.strings(field);
    return all.isEmpty() ? null : all.get(0);
  }

  private double rank() {
    String rank = first(fields.rank());
    return rank == null ? Double.NaN : NumberUtils.toDouble(rank, Double.NaN);
  }

  private List<String> links() {
    SchemaField field = fields.links();
    List<String> links = field == null ? List.of() : values.strings(field);
    if (links.isEmpty()) {
      return links;
    }
    // Like the text, links get less room as the results grow many. Half an address is of no use.
    int room = 2 * maxChars;
    List<String> kept = new ArrayList<>();
    for (String link : links) {
      if (link.length() <= Math.min(room, LONGEST_URL) && kept.size() < Parameter.Limit.LINKS) {
        kept.add(link);
        room -= link.length();
      }
    }
    return kept;
  }

  private float @Nullable [] vector(int doc) throws IOException {
    SchemaField field = fields.vector();
    if (field == null) {
      return null;
    }
    return vectors != null ? vectors.read(doc) : VectorReader.fromStored(values.stored(field));
  }
}
