package org.senserank.benchmarks.http;

import static org.senserank.benchmarks.http.Variant.LINGO;
import static org.senserank.benchmarks.http.Variant.SENSE_RANK;
import static org.senserank.benchmarks.http.Variant.STC;
import static org.senserank.benchmarks.report.Figures.text;
import static org.senserank.benchmarks.report.Figures.times;
import static org.senserank.benchmarks.report.Figures.verdict;

import java.io.IOException;
import java.util.List;
import org.senserank.benchmarks.data.Page;
import org.senserank.benchmarks.data.PublicData;
import org.senserank.benchmarks.report.Table;
import org.senserank.benchmarks.server.Core;
import org.senserank.benchmarks.server.Params;
import org.senserank.benchmarks.server.Server;

/** Measures the component beside the stock module, in one server, and prints its tables. */
public final class SolrTables implements AutoCloseable {
  private static final int WARM_UP_SECONDS = 30;
  private static final int[] SIZES = {100, 1000};
  private static final int CROWD_TURNS = 14;
  private static final int LARGEST_RATIO = 20;

  private final List<Page> pages = PublicData.plain(PublicData.snippets(PublicData.SEMEVAL));
  private final List<String> phrases = pages.stream().map(Page::query).distinct().toList();
  private final Server server;
  private final Workload small;

  public SolrTables() throws IOException, InterruptedException {
    server = new Server(0, "2g");
    Core core = server.createCore("small").fill(pages.size(), at -> Core.document(pages.get(at)));
    small = workload("6,400", core, 40);
    warmUp(WARM_UP_SECONDS, small);
  }

  private Workload workload(String index, Core core, int matches, String... pairs) {
    return new Workload(index, core, phrases, matches, SIZES[0], Params.of(pairs));
  }

  /** One client leaves a core to the JIT compiler. */
  private static void warmUp(double seconds, Workload workload)
      throws IOException, InterruptedException {
    new Timings(workload.withRows(1000), seconds / 4, SENSE_RANK, STC);
    new Timings(workload, seconds * 3 / 4, SENSE_RANK, STC);
  }

  public void defaults() throws IOException, InterruptedException {
    Workload large = workload("1,000,000", MillionIndex.open(server, MillionIndex.WHOLE), 5000);
    Core largeA = MillionIndex.open(server, MillionIndex.HALVES.get(0));
    Core largeB = MillionIndex.open(server, MillionIndex.HALVES.get(1));
    int half = pages.size() / 2;
    Core even = server.createCore("even").fill(half, at -> Core.document(pages.get(2 * at)));
    Core odd = server.createCore("odd").fill(half, at -> Core.document(pages.get(2 * at + 1)));
    Workload smallShards = workload(small.index(), even, small.matches(), even.shardsWith(odd));
    Workload largeShards =
        workload(large.index(), largeA, large.matches(), largeA.shardsWith(largeB));
    warmUp(5, large);
    warmUp(10, smallShards);
    warmUp(4, largeShards);
    added("Solr, one index", 2, small, large);
    added("Solr, two shards", 1, smallShards, largeShards);
    crowds(small, large);
    lingo();
  }

  private static void added(String title, int target, Workload... workloads)
      throws IOException, InterruptedException {
    Table table =
        new Table(
            title,
            "Documents | Results | Search alone, ms | SenseRank adds | Stock STC adds"
                + (" | Speed over STC (" + target + "x)"));
    for (Workload workload : workloads) {
      for (int rows : SIZES) {
        Timings timings = new Timings(workload.withRows(rows), 4, SENSE_RANK, STC);
        double ours = timings.addedMillis(SENSE_RANK);
        double stc = timings.addedMillis(STC);
        table.row(
            workload.index(),
            rows,
            timings.plainMillis(),
            ours,
            stc,
            verdict(speedOver(stc, ours), stc >= target * ours));
      }
    }
    table.print();
  }

  /** An added time near or below zero is a difference of larger times, too unsure to divide by. */
  private static String speedOver(double peerMillis, double ourMillis) {
    return ourMillis * LARGEST_RATIO < peerMillis
        ? "over " + LARGEST_RATIO + "x"
        : times(peerMillis / ourMillis);
  }

  private static void crowds(Workload... workloads) throws IOException, InterruptedException {
    Table table =
        new Table(
            "Solr, 8 clients, 100 results",
            "Documents | SenseRank, requests a second | Stock STC | More | SenseRank p99, ms"
                + " | Stock STC p99 | Lower");
    for (Workload workload : workloads) {
      Crowd ours = new Crowd(workload, SENSE_RANK);
      Crowd stc = new Crowd(workload, STC);
      for (int turn = 0; turn < CROWD_TURNS; turn++) {
        (turn % 2 == 0 ? ours : stc).search(1);
        (turn % 2 == 0 ? stc : ours).search(1);
      }
      table.row(
          workload.index(),
          ours.perSecond(),
          stc.perSecond(),
          verdict(ours.perSecond() > stc.perSecond()),
          ours.p99(),
          stc.p99(),
          verdict(ours.p99() < stc.p99()));
    }
    table.print();
  }

  private void lingo() throws IOException, InterruptedException {
    new Timings(small, 4, LINGO);
    Timings timings = new Timings(small, 2, SENSE_RANK, LINGO);
    double ours = timings.addedMillis(SENSE_RANK);
    double lingo = timings.addedMillis(LINGO);
    Table table =
        new Table(
            "Solr, beside Lingo",
            "Documents | Results | SenseRank adds, ms | Stock Lingo adds | Speed over Lingo");
    table.row(small.index(), small.rows(), ours, lingo, speedOver(lingo, ours));
    table.print();
  }

  public void features() throws IOException, InterruptedException {
    Core richCore =
        server.createCore("rich").fill(pages.size(), at -> Core.withLinksAndVector(pages.get(at)));
    List<Page> crawl = PublicData.plain(PublicData.webKb());
    Core crawlCore =
        server.createCore("crawl").fill(crawl.size(), at -> Core.document(crawl.get(at)));
    Workload rich = workload("snippets", richCore, small.matches());
    Workload snippets = workload("snippets", small.core(), small.matches());
    List<String> words = List.of("computer", "research", "university", "systems", "page");
    Workload wholePages = new Workload("WebKB pages", crawlCore, words, 200, 100, Params.of());
    String noLinks = "clustering.linksField=";
    String noVectors = "clustering.vectorField=";
    String context = "clustering.preferQueryContext=true";
    Variant textOnly = SENSE_RANK.and(noLinks, noVectors);
    List<Feature> features =
        List.of(
            new Feature("vectorField", rich, textOnly, SENSE_RANK.and(noLinks), STC),
            new Feature("linksField", rich, textOnly, SENSE_RANK.and(noVectors), STC),
            new Feature(
                "rankStore", snippets, SENSE_RANK, SENSE_RANK.and("clustering.engine=store"), STC),
            new Feature(
                "preferQueryContext",
                snippets,
                SENSE_RANK,
                SENSE_RANK.and(context),
                STC.and(context)));
    Feature onPages =
        new Feature(
            "preferQueryContext",
            wholePages,
            SENSE_RANK,
            SENSE_RANK.and(context),
            STC.and(context));
    Table table =
        new Table(
            "Options in Solr",
            "Option | Results | SenseRank adds without it, ms | With it | Stock STC adds"
                + " | Speed over STC");
    for (Feature feature : features) {
      feature.measure(table, SIZES);
    }
    onPages.measure(table, 100);
    table.print();
  }

  private record Feature(String name, Workload workload, Variant off, Variant on, Variant stc) {
    void measure(Table table, int... sizes) throws IOException, InterruptedException {
      new Timings(workload, 2.5, on, stc);
      for (int rows : sizes) {
        Timings timings = new Timings(workload.withRows(rows), 1.5, off, on, stc);
        table.row(
            "`" + name + "`",
            text(rows) + " " + workload.index(),
            timings.addedMillis(off),
            timings.addedMillis(on),
            timings.addedMillis(stc),
            speedOver(timings.addedMillis(stc), timings.addedMillis(on)));
      }
    }
  }

  @Override
  public void close() {
    server.close();
  }
}
