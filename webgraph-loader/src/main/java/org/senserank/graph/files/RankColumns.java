package org.senserank.graph.files;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.senserank.input.Row;
import org.senserank.input.Table;
import org.senserank.web.Level;

/**
 * Where a table of ranks has its names and values.
 *
 * @param width how many cells a row may have
 * @param reversed whether the hosts are written back to front
 * @param level what the names seem to be
 */
record RankColumns(int name, int value, int width, boolean reversed, Level level) {
  private static final String[] REVERSED = {"host_rev", "domain_rev", "rev_host"};
  private static final String[] HOST = {"host_rev", "rev_host", "host", "hostname"};
  private static final String[] NAME = {
    "domain",
    "host",
    "hostname",
    "url",
    "page",
    "site",
    "name",
    "host_rev",
    "domain_rev",
    "rev_host"
  };
  private static final String[] VALUE = {
    "pagerank", "pr_val", "open page rank", "value", "score", "pr", "rank"
  };
  static final List<String> NAMES = Stream.of(NAME, VALUE).flatMap(Stream::of).toList();

  /**
   * Common Crawl's columns: two of harmonic centrality, PageRank's position and value, the host.
   */
  private static final int COMMON_CRAWL_NAME = 4;

  static RankColumns of(Rows rows) {
    Table table = rows.table();
    Row first = rows.sample().get(0);
    int width = table.hasHeader() ? table.header().size() : Rows.width(first);
    boolean commonCrawl = !table.hasHeader() && width > COMMON_CRAWL_NAME && rows.holdsIds(2);
    int name = commonCrawl ? COMMON_CRAWL_NAME : table.column(NAME);
    int value = commonCrawl ? COMMON_CRAWL_NAME - 1 : table.column(VALUE);
    if (name < 0 || value < 0) {
      if (width != 2 && table.hasHeader()) {
        table.require(name < 0 ? NAME : VALUE);
      } else if (width != 2) {
        throw first.error("expected a name and a value, or a header such as 'domain,pagerank'");
      }
      name = name == 1 || value == 0 || RankValues.isNumber(first.get(0)) ? 1 : 0;
      value = 1 - name;
    }
    refusePositions(rows, value);
    int nameColumn = name;
    List<String> names = rows.sample().stream().map(row -> row.get(nameColumn)).toList();
    boolean reversed =
        commonCrawl || table.column(REVERSED) == name || ReversedHosts.areReversed(names, false);
    boolean saysHosts =
        commonCrawl
            ? width == COMMON_CRAWL_NAME + 1
            : table.column(HOST) == name && table.column("n_hosts") < 0;
    List<String> addresses = reversed ? names.stream().map(ReversedHosts::turn).toList() : names;
    return new RankColumns(name, value, width, reversed, levelOf(addresses, saysHosts));
  }

  String address(Row row) {
    return reversed ? ReversedHosts.turn(row.get(name)) : row.get(name);
  }

  /**
   * Top lists and graph indexes count up; taken as PageRank, they would put the last site first.
   */
  private static void refusePositions(Rows rows, int value) {
    List<Row> sample = rows.sample();
    long start = Rows.id(sample.get(0).get(value));
    boolean saysValue = rows.table().column(VALUE) == value && rows.table().column("rank") != value;
    if (!saysValue
        && sample.size() > 2
        && (start == 0 || start == 1)
        && IntStream.range(0, sample.size())
            .allMatch(i -> Rows.id(sample.get(i).get(value)) == start + i)) {
      throw sample.get(0).error("the values count up, so they are positions and not PageRank");
    }
  }

  private static Level levelOf(List<String> addresses, boolean saysHosts) {
    long pages =
        addresses.stream()
            .map(Level.PAGE::nameOf)
            .filter(page -> page != null && page.indexOf('/') < page.length() - 1)
            .count();
    if (2 * pages > addresses.size()) {
      return Level.PAGE;
    }
    return saysHosts && addresses.stream().anyMatch(RankColumns::isBelowItsDomain)
        ? Level.HOST
        : Level.DOMAIN;
  }

  private static boolean isBelowItsDomain(String address) {
    String host = Level.HOST.nameOf(address);
    return host != null && !host.equals(Level.DOMAIN.nameOf(host));
  }
}
