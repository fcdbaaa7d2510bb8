package org.senserank.solr.facets;

import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.lucene.search.QueryVisitor;
import org.apache.solr.handler.component.ResponseBuilder;
import org.apache.solr.schema.DenseVectorField;
import org.apache.solr.search.PostFilter;
import org.jspecify.annotations.Nullable;
import org.senserank.Cluster;

/**
 * Makes the entries of the browse view agree with their filters over all the hits: in their counts,
 * their members and their order, and in whether they are worth showing.
 */
public final class BrowseFacets {
  /** An entry that selects this share of the hits narrows nothing. */
  private static final double NEARLY_ALL = 0.9;

  /** Counts in each index of the search. */
  public interface Counter {
    List<Overlaps> count(Branch root) throws IOException;
  }

  /**
   * A part of the hits, as it is shown.
   *
   * @param cluster its members are the clustered hits that the filter selects
   * @param entries highest count first
   * @param rest the hits that none of the entries selects; null if this is such a rest
   */
  public record Entry(
      Cluster cluster, long count, String filter, List<Entry> entries, @Nullable Entry rest)
      implements Counted {
    @Override
    public Entry cluster(int index) {
      return entries.get(index);
    }

    @Override
    public Entry otherTopics() {
      return Objects.requireNonNull(rest);
    }
  }

  /**
   * What a filter must select.
   *
   * @param members the clustered hits that belong
   * @param byWords the clustered hits that meet the conditions
   * @param conditions what must be true of a further hit
   */
  private record Selection(BitSet members, BitSet byWords, List<String> conditions) {
    Selection narrowed(BitSet toMembers, BitSet toWords, List<String> more) {
      return new Selection(
          both(members, toMembers),
          both(byWords, toWords),
          Stream.concat(conditions.stream(), more.stream()).toList());
    }
  }

  /** An entry, with its branch and its cluster less the children that are not worth showing. */
  private record Outcome(Entry entry, Branch branch, Cluster cluster) {}

  private final String idField;
  private final List<String> ids;
  private final Map<String, Integer> positions = new HashMap<>();
  private final int minSize;
  private final boolean needsPostFilters;

  /** Takes the ids of the clustered hits, and the least count of an entry. */
  public BrowseFacets(ResponseBuilder rb, List<String> ids, int minSize) {
    idField = rb.req.getSchema().getUniqueKeyField().getName();
    this.ids = ids;
    this.minSize = minSize;
    for (int position = 0; position < ids.size(); position++) {
      positions.put(ids.get(position), position);
    }
    needsPostFilters = filtersChangeHits(rb);
  }

  /** A plain filter would change the heads of a collapse, or the neighbours of a vector. */
  private static boolean filtersChangeHits(ResponseBuilder rb) {
    List<String> fields = new ArrayList<>();
    rb.getQuery()
        .visit(
            new QueryVisitor() {
              @Override
              public boolean acceptField(String field) {
                fields.add(field);
                return false;
              }
            });
    return (rb.getFilters() != null
            && rb.getFilters().stream().anyMatch(PostFilter.class::isInstance))
        || fields.stream()
            .filter(Objects::nonNull)
            .anyMatch(
                field -> rb.req.getSchema().getFieldTypeNoEx(field) instanceof DenseVectorField);
  }

  /**
   * All the hits. A dropped entry's hits go to its rivals or to the other topics, so they are
   * counted again.
   *
   * @param root has a child for each of the clusters
   */
  public Entry count(List<Cluster> clusters, Branch root, Counter counter) throws IOException {
    Branch branch = root;
    Cluster all = new Cluster(List.of(""), Double.NaN, List.of(), clusters);
    while (true) {
      List<Overlaps> counts = counter.count(branch);
      BitSet present = selected(counts, 0);
      Outcome outcome = resolve(branch, all, 0, new Selection(present, present, List.of()), counts);
      if (outcome.branch.size() == branch.size()) {
        return outcome.entry;
      }
      branch = outcome.branch;
      all = outcome.cluster;
    }
  }

  private Outcome resolve(
      Branch branch, Cluster cluster, int number, Selection own, List<Overlaps> counts) {
    long count =
        own.members.cardinality()
            + counts.stream().mapToLong(index -> index.further().get(number)).sum();
    List<Outcome> kept = new ArrayList<>();
    BitSet untaken = (BitSet) own.members.clone();
    BitSet untakenByWords = (BitSet) own.byWords.clone();
    List<String> inNone = new ArrayList<>(Facet.noneWins(branch.children()));
    int childNumber = number + 1;
    for (int index = 0; index < branch.children().size(); index++) {
      Branch child = branch.children().get(index);
      Match match = child.match();
      BitSet byWords = selected(counts, childNumber);
      BitSet members = match == null ? positionsOf(child.ids()) : byWords;
      String condition = match == null ? Facet.wins(branch.children(), index) : match.condition();
      Selection selection = own.narrowed(members, byWords, List.of(condition));
      Outcome outcome =
          resolve(child, cluster.subclusters().get(index), childNumber, selection, counts);
      if (isWorthShowing(outcome.entry, count)) {
        kept.add(outcome);
      }
      untaken.andNot(members);
      untakenByWords.andNot(byWords);
      if (match != null) {
        inNone.add("not(" + condition + ")");
      }
      childNumber += child.size();
    }
    Entry rest =
        new Entry(
            new Cluster(List.of(""), 0, untaken.stream().boxed().toList(), List.of()),
            untaken.cardinality()
                + counts.stream().mapToLong(index -> index.untaken().get(number)).sum(),
            filter(own.narrowed(untaken, untakenByWords, inNone), null),
            List.of(),
            null);
    List<Entry> entries =
        kept.stream()
            .map(Outcome::entry)
            .sorted(Comparator.comparingLong(entry -> -entry.count))
            .toList();
    return new Outcome(
        new Entry(
            with(
                cluster,
                own.members.stream().boxed().toList(),
                entries.stream().map(entry -> entry.cluster).toList()),
            count,
            filter(own, branch.match()),
            entries,
            rest),
        new Branch(
            branch.ids(),
            branch.rule(),
            kept.stream().map(Outcome::branch).toList(),
            branch.match()),
        with(cluster, cluster.members(), kept.stream().map(Outcome::cluster).toList()));
  }

  /** A language's parent has no score, and is shown for the sake of its entries. */
  private boolean isWorthShowing(Entry entry, long parentCount) {
    return Double.isNaN(entry.cluster.score())
        ? !entry.entries.isEmpty()
        : !entry.cluster.members().isEmpty()
            && entry.count >= minSize
            && entry.count < NEARLY_ALL * parentCount;
  }

  /** It names only the clustered hits that the words get wrong, and a topic's get none wrong. */
  private String filter(Selection selection, @Nullable Match match) {
    String query = match == null ? null : match.query();
    return query != null && selection.conditions.size() == 1 && !needsPostFilters
        ? query
        : Facet.postFilter(
            idField,
            idsOf(selection.members, selection.byWords),
            idsOf(selection.byWords, selection.members),
            selection.conditions);
  }

  /** The score follows the size, and a passage is shown only from a member. */
  private static Cluster with(Cluster cluster, List<Integer> members, List<Cluster> subclusters) {
    Cluster.Details details = cluster.details();
    if (details != null && !members.isEmpty() && !members.contains(details.representative())) {
      details = new Cluster.Details(details.keywords(), members.get(0), "", details.confidence());
    }
    double score = cluster.score() * ((double) members.size() / cluster.members().size());
    return new Cluster(cluster.labels(), score, members, subclusters, details, cluster.topic());
  }

  private BitSet selected(List<Overlaps> counts, int number) {
    return positionsOf(
        counts.stream().flatMap(index -> index.selected().get(number).stream()).toList());
  }

  private BitSet positionsOf(List<String> some) {
    BitSet found = new BitSet();
    some.stream().map(positions::get).filter(Objects::nonNull).forEach(found::set);
    return found;
  }

  private List<String> idsOf(BitSet hits, BitSet except) {
    return hits.stream().filter(hit -> !except.get(hit)).mapToObj(ids::get).toList();
  }

  private static BitSet both(BitSet one, BitSet other) {
    BitSet shared = (BitSet) one.clone();
    shared.and(other);
    return shared;
  }
}
