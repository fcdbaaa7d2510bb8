package org.senserank.benchmarks.data;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.jsoup.Jsoup;
import org.senserank.evaluation.data.DataSet;
import org.senserank.evaluation.data.Hit;
import org.senserank.evaluation.data.Topic;
import org.senserank.evaluation.data.TopicSelection;
import org.senserank.graph.files.RankFiles;
import org.senserank.ranks.RankStore;

/** Public text that the model was not fitted to, with its markup and ranks. Each is read once. */
public final class PublicData {
  private static final String SEMEVAL = "semeval2013";
  private static final int WEBKB_PAGES = 1000;
  private static final int WEBKB_STRIDE = 8;
  private static final Map<String, List<Page>> LOADED = new ConcurrentHashMap<>();

  private PublicData() {}

  public static Path ranksFile() {
    return Folders.data().resolve("ranks/estimated-domain-pagerank.tsv");
  }

  public static Path semEval() {
    return Folders.data().resolve(SEMEVAL);
  }

  /** The 3,200 results of SemEval's even topics, query after query. */
  public static List<Page> snippets() {
    return LOADED.computeIfAbsent(SEMEVAL, unused -> readSnippets());
  }

  /** A thousand whole pages from all over the WebKB crawl. */
  public static List<Page> webKb() {
    return LOADED.computeIfAbsent("crawls/webkb.tar.gz", PublicData::readWebKb);
  }

  public static List<Page> plain(List<Page> pages) {
    return pages.stream().map(Page::withoutMarkup).toList();
  }

  private static List<Page> readSnippets() {
    RankStore ranks = ranks();
    List<Page> pages = new ArrayList<>();
    for (Topic topic : TopicSelection.select(DataSet.read(semEval()), "even", note -> {})) {
      for (Hit hit : topic.hits()) {
        String id = "s" + hit.id();
        pages.add(
            new Page(
                id, topic.query(), hit.url(), ranks.rankOf(hit.url()), hit.title(), hit.snippet()));
      }
    }
    return pages;
  }

  private static List<Page> readWebKb(String archive) {
    RankStore ranks = ranks();
    List<Page> pages = new ArrayList<>();
    try (TarArchiveInputStream tar =
        new TarArchiveInputStream(
            new GZIPInputStream(Files.newInputStream(Folders.data().resolve(archive))))) {
      int files = 0;
      TarArchiveEntry entry;
      while (pages.size() < WEBKB_PAGES && (entry = tar.getNextEntry()) != null) {
        if (entry.isFile() && files++ % WEBKB_STRIDE == 0) {
          String name = entry.getName().substring(entry.getName().lastIndexOf('/') + 1);
          String url = name.replace('^', '/').replaceFirst("_", ":");
          String response = new String(tar.readAllBytes(), ISO_8859_1);
          String html = response.substring(Math.max(0, response.indexOf('<')));
          String title = Jsoup.parse(html).title();
          pages.add(new Page("page" + files, "computer", url, ranks.rankOf(url), title, html));
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return pages;
  }

  private static RankStore ranks() {
    try {
      return RankFiles.open(ranksFile());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
