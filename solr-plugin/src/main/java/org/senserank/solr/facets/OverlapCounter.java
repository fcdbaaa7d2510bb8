package org.senserank.solr.facets;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.queries.function.FunctionQuery;
import org.apache.lucene.queries.function.FunctionValues;
import org.apache.lucene.queries.function.ValueSource;
import org.apache.solr.handler.component.ResponseBuilder;
import org.senserank.solr.facets.HitCounter.Node;

/**
 * Counts the hits of entries that may overlap. A topic takes every hit that meets its filter's own
 * condition, and senses compete as in {@link HitCounter}.
 */
public final class OverlapCounter {
  private final HitCounter counter;
  private final Map<Integer, ValueSource> conditions = new HashMap<>();
  private final Map<Object, Object> context;
  private final Map<Integer, String> clusteredIds = new HashMap<>();
  private final long[] further;
  private final long[] untaken;
  private final List<List<String>> selected;

  private OverlapCounter(ResponseBuilder rb, int branches) {
    counter = new HitCounter(rb.req);
    context = ValueSource.newContext(rb.req.getSearcher());
    further = new long[branches];
    untaken = new long[branches];
    selected = Stream.<List<String>>generate(ArrayList::new).limit(branches).toList();
  }

  /** Takes what {@link HitCounter#count} does. The counts of shards add up. */
  public static Overlaps count(ResponseBuilder rb, CountPlan plan, Runnable checkpoint)
      throws IOException {
    return new OverlapCounter(rb, plan.root().size()).run(rb, plan, checkpoint);
  }

  private Overlaps run(ResponseBuilder rb, CountPlan plan, Runnable checkpoint) throws IOException {
    Node root = counter.prepare(plan.root());
    parseConditions(root, rb);
    List<Integer> docs = counter.markClustered(plan.clustered());
    for (int i = 0; i < docs.size(); i++) {
      if (docs.get(i) >= 0) {
        clusteredIds.put(docs.get(i), plan.clustered().get(i));
        selected.get(0).add(plan.clustered().get(i));
      }
    }
    counter.visitHits(rb, checkpoint, (leaf, block) -> spread(root, leaf, block));
    return new Overlaps(
        Arrays.stream(further).boxed().toList(), Arrays.stream(untaken).boxed().toList(), selected);
  }

  private void parseConditions(Node node, ResponseBuilder rb) throws IOException {
    Match match = node.branch().match();
    if (match != null) {
      ValueSource condition =
          ((FunctionQuery) counter.parse("{!func}" + match.condition())).getValueSource();
      condition.createWeight(context, rb.req.getSearcher());
      conditions.put(node.number(), condition);
    }
    for (Node child : node.children()) {
      parseConditions(child, rb);
    }
  }

  /** Clustered hits go on to every child, since a sense may hold them by id against its words. */
  private void spread(Node node, LeafReaderContext leaf, int[] docs) throws IOException {
    if (docs.length == 0) {
      return;
    }
    int[] winners = counter.winners(node, leaf, docs);
    boolean[] taken = new boolean[docs.length];
    for (int index = 0; index < node.children().size(); index++) {
      Node child = node.children().get(index);
      ValueSource condition = conditions.get(child.number());
      FunctionValues values = condition == null ? null : condition.getValues(context, leaf);
      int[] passed = new int[docs.length];
      int size = 0;
      for (int i = 0; i < docs.length; i++) {
        boolean takes = values == null ? winners[i] == index : values.boolVal(docs[i]);
        boolean clustered = counter.isClustered(leaf.docBase + docs[i]);
        taken[i] |= takes;
        if (takes && clustered) {
          selected.get(child.number()).add(clusteredIds.get(leaf.docBase + docs[i]));
        }
        if (takes || clustered) {
          passed[size++] = docs[i];
        }
      }
      spread(child, leaf, Arrays.copyOf(passed, size));
    }
    for (int i = 0; i < docs.length; i++) {
      if (!counter.isClustered(leaf.docBase + docs[i])) {
        further[node.number()]++;
        untaken[node.number()] += taken[i] ? 0 : 1;
      }
    }
  }
}
