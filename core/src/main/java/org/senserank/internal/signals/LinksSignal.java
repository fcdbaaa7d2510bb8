package org.senserank.internal.signals;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.senserank.internal.analysis.Document;
import org.senserank.internal.analysis.Hits;
import org.senserank.internal.analysis.Rarity;
import org.senserank.web.Level;

/**
 * Results are alike when they link to the same rare pages. A result counts as linking to itself, so
 * a link from one result to another is such a page too.
 */
public final class LinksSignal implements SignalSource {
  @Override
  public boolean hasInput(Document document) {
    return !document.links().isEmpty();
  }

  @Override
  public Features read(Hits hits, TermRows terms) {
    return Pages.of(hits);
  }

  private static final class Pages {

    private final Map<String, Integer> pagesByName;
    private final Map<String, Integer> pagesByLink;

    /** For each page, the link that first led to it. */
    private final List<String> links = new ArrayList<>();

    private Pages(int linkCount) {
      pagesByName = new HashMap<>(linkCount);
      pagesByLink = new HashMap<>(linkCount);
    }

    static Features of(Hits hits) {
      int total = 0;
      for (int hit = 0; hit < hits.size(); hit++) {
        total += hits.document(hit).links().size();
      }
      return new Pages(total).features(hits, total);
    }

    private Features features(Hits hits, int total) {
      SparseFeatures features = new SparseFeatures(hits.size(), total, true);
      int[] selves = new int[hits.size()];
      for (int hit = 0; total > 0 && hit < hits.size(); hit++) {
        Document result = hits.document(hit);
        selves[hit] = pageOf(Objects.requireNonNullElse(result.url(), result.id()));
        pagesByLink.putIfAbsent(result.id(), selves[hit]);
      }
      int[] holders = new int[total == 0 ? 0 : total + hits.size()];
      int[] lastHolder = new int[holders.length];
      for (int hit = 0; hit < hits.size(); hit++) {
        List<String> targets = hits.document(hit).links();
        for (int link = -1; total > 0 && link < targets.size(); link++) {
          int page = link < 0 ? selves[hit] : pageOf(targets.get(link));
          if (lastHolder[page] != hit + 1) {
            lastHolder[page] = hit + 1;
            holders[page]++;
            features.add(page, 1);
          }
        }
        features.endRow();
        hits.checkCancelledAt(hit);
      }
      features.scaleColumns(rarities(hits, holders));
      return features;
    }

    private int pageOf(String link) {
      Integer page = pagesByLink.get(link);
      if (page == null) {
        String name = Objects.requireNonNullElse(Level.PAGE.nameOf(link), link);
        page = pagesByName.computeIfAbsent(name, unseen -> links.size());
        pagesByLink.put(link, page);
        if (page == links.size()) {
          links.add(link);
        }
      }
      return page;
    }

    /** A link that every result has belongs to a menu, and gets no weight. */
    private float[] rarities(Hits hits, int[] holders) {
      int[] shared =
          IntStream.range(0, links.size())
              .filter(page -> holders[page] > 1 && holders[page] < hits.size())
              .toArray();
      Rarity rarity =
          Rarity.of(
              Arrays.stream(shared).mapToObj(links::get).toList(),
              Arrays.stream(shared).map(page -> holders[page]).toArray(),
              hits.size(),
              hits.search().links());
      float[] rarities = new float[links.size()];
      for (int i = 0; i < shared.length; i++) {
        // Hubs are cited from every subject, so rarity matters more for links than for words.
        rarities[shared[i]] = rarity.at(i) * (float) Math.sqrt(rarity.at(i));
      }
      return rarities;
    }
  }
}
