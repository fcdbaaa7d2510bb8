package org.senserank.solr;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.apache.solr.common.params.CommonParams;
import org.apache.solr.common.params.MoreLikeThisParams;
import org.apache.solr.common.params.ShardParams;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.handler.component.ExpandComponent;
import org.apache.solr.handler.component.FacetComponent;
import org.apache.solr.handler.component.HighlightComponent;
import org.apache.solr.handler.component.MoreLikeThisComponent;
import org.apache.solr.handler.component.QueryComponent;
import org.apache.solr.handler.component.QueryElevationComponent;
import org.apache.solr.handler.component.ResponseBuilder;
import org.apache.solr.handler.component.SearchComponent;
import org.apache.solr.handler.component.SpellCheckComponent;
import org.apache.solr.handler.component.StatsComponent;
import org.apache.solr.handler.component.TermsComponent;
import org.apache.solr.response.BasicResultContext;
import org.apache.solr.search.DocIterator;
import org.apache.solr.search.DocList;
import org.apache.solr.search.DocSlice;
import org.apache.solr.search.QueryCommand;
import org.apache.solr.search.SolrIndexSearcher;
import org.apache.solr.search.SortSpec;
import org.apache.solr.search.facet.FacetModule;
import org.senserank.TermStatistics;

/** Clusters the hits of a search in one index. */
final class LocalSearch implements Role {
  /** Components that never look at the page of hits, or only when a parameter asks them to. */
  private static final Set<Class<?>> KNOWN_COMPONENTS =
      Set.of(
          QueryComponent.class,
          FacetComponent.class,
          FacetModule.class,
          StatsComponent.class,
          TermsComponent.class,
          SpellCheckComponent.class,
          QueryElevationComponent.class,
          HighlightComponent.class,
          MoreLikeThisComponent.class,
          ExpandComponent.class);

  /** The parts of a response that describe the page's hits, and the components that write them. */
  private static final Map<Class<?>, String> PAGE_SECTIONS =
      Map.of(
          HighlightComponent.class,
          "highlighting",
          MoreLikeThisComponent.class,
          "moreLikeThis",
          ExpandComponent.class,
          "expanded");

  private final Job job;
  private final ResponseBuilder rb;
  private final WordCounts counts;
  private final int start;
  private final int rows;
  private final boolean widened;

  LocalSearch(Job job, WordCounts counts) {
    this.job = job;
    this.counts = counts;
    rb = job.rb();
    SortSpec sort = rb.getSortSpec();
    start = sort.getOffset();
    rows = sort.getCount();
    int top = job.settings().integer(Parameter.ROWS, 0);
    widened = top > (long) start + rows && canWiden(job);
    if (widened) {
      sort.setOffset(0);
      sort.setCount(top);
    }
    if (rb.grouping()) {
      rb.setNeedDocList(true);
    }
  }

  /**
   * Whether the main search may fetch the top hits in place of the page, which saves a second one.
   * Nothing may see the longer list, and no limit may end the request before it is cut back.
   */
  private static boolean canWiden(Job job) {
    ResponseBuilder rb = job.rb();
    SolrParams params = rb.req.getParams();
    return !(rb.grouping() || job.hasCursor() || job.hasLimits() || rb.doHighlights || rb.doExpand)
        && !params.getBool(MoreLikeThisParams.MLT, false)
        && !params.getBool(ResponseBuilder.FIELD_SORT_VALUES, false)
        && params.get(ShardParams.IDS) == null
        && earlierComponents(rb)
            .allMatch(component -> KNOWN_COMPONENTS.contains(component.getClass()));
  }

  private static Stream<SearchComponent> earlierComponents(ResponseBuilder rb) {
    return rb.components.stream()
        .takeWhile(component -> !(component instanceof SenseClusteringComponent));
  }

  @Override
  public void process() throws IOException {
    DocList found = rb.getResults().docList;
    if (widened) {
      rb.getSortSpec().setOffset(start);
      rb.getSortSpec().setCount(rows);
      showPage(
          splice(
              found,
              start,
              Math.max(0, Math.min(rows, found.size() - start)),
              found,
              position -> position));
    }
    try {
      DocList window = widened ? found : window(found);
      job.reserveMemory(window.size());
      long began = System.nanoTime();
      List<Hit> hits = new HitReader(job, window.size()).read(window);
      job.diagnostics().finished("read", began);
      List<Integer> order = job.cluster(hits, this::count);
      if (job.diversifies()) {
        diversify(window, order);
      }
    } catch (Job.Stopped e) {
      job.respondWithoutClusters();
    }
  }

  /** The hits to cluster. */
  private DocList window(DocList page) throws IOException {
    if (!job.settings().has(Parameter.ROWS)) {
      job.settings().checkResults(CommonParams.ROWS, page.size());
      return page;
    }
    int top = job.settings().integer(Parameter.ROWS);
    // A page holds on to the hits before it, and often to some after it.
    DocList held = rb.grouping() || job.hasCursor() ? null : page.subset(0, top);
    if (held != null) {
      return held;
    }
    long began = System.nanoTime();
    QueryCommand command =
        rb.createQueryCommand().setOffset(0).setLen(top).setNeedDocSet(false).setCursorMark(null);
    DocList found = rb.req.getSearcher().search(command).getDocList();
    job.diagnostics().finished("search", began);
    job.checkpoint();
    return found;
  }

  private TermStatistics.Counts count(List<String> fields, List<String> words) {
    SolrIndexSearcher searcher = rb.req.getSearcher();
    int[][] rows = counts.rows(searcher, fields, words, job::checkpoint);
    // Deleted documents count until they are merged away, as they do in a term's frequency.
    return WordCounts.total(searcher.maxDoc(), words.size(), List.<int[][]>of(rows));
  }

  private void diversify(DocList window, List<Integer> order) throws IOException {
    DocList page = rb.getResults().docList;
    showPage(splice(page, page.offset(), page.size(), window, order::get));
    for (SearchComponent component : earlierComponents(rb).toList()) {
      for (Map.Entry<Class<?>, String> section : PAGE_SECTIONS.entrySet()) {
        if (section.getKey().isInstance(component)
            && rb.rsp.getValues().remove(section.getValue()) != null) {
          component.process(rb);
        }
      }
    }
  }

  /**
   * A page of {@code list} in which the ranks that the window covers are filled from the window, in
   * a new order. Both lists are left as they are, since Solr's caches may hold them.
   */
  private static DocList splice(
      DocList list, int offset, int size, DocList window, IntUnaryOperator order) {
    Ranked kept = Ranked.of(list);
    Ranked moved = Ranked.of(window);
    int length = size == 0 ? 0 : offset + size;
    int[] docs = new int[length];
    float[] scores = new float[length];
    for (int rank = offset; rank < length; rank++) {
      int inWindow = rank - window.offset();
      boolean covered = inWindow < window.size();
      Ranked source = covered ? moved : kept;
      int position = covered ? order.applyAsInt(inWindow) : rank - list.offset();
      docs[rank] = source.docs[position];
      scores[rank] = source.scores[position];
    }
    return new DocSlice(
        offset,
        size,
        docs,
        list.hasScores() ? scores : null,
        list.matches(),
        list.maxScore(),
        list.hitCountRelation());
  }

  private void showPage(DocList page) {
    rb.getResults().docList = page;
    NamedList<Object> response = rb.rsp.getValues();
    response.setVal(response.indexOf("response", 0), new BasicResultContext(rb));
  }

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Ranked(int[] docs, float[] scores) {
    static Ranked of(DocList list) {
      Ranked ranked = new Ranked(new int[list.size()], new float[list.size()]);
      DocIterator iterator = list.iterator();
      for (int i = 0; i < list.size(); i++) {
        ranked.docs[i] = iterator.nextDoc();
        ranked.scores[i] = list.hasScores() ? iterator.score() : 0;
      }
      return ranked;
    }
  }
}
