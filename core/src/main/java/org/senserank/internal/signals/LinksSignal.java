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
  /** A few shared links prove little, so each result is taken to have some more of its own. */
  private static final float PRIOR_LENGTH = 1;

  /** How steeply the signal fades with the share of results that share no link. */
  private static final int TRUST_POWER = 6;

  @Override
  public boolean hasInput(Document document) {
    return !document.links().isEmpty();
  }

  @Override
  public Features read(Hits hits, TermRows terms) {
    int total = hits.size();
    for (int hit = 0; hit < hits.size(); hit++) {
      total += hits.document(hit).links().size();
    }
    Pages pages = new Pages(total);
    int[] holders = new int[total];
    SparseFeatures targets = targets(hits, pages, holders);
    float[] rarities = rarities(hits, pages, holders);
    SparseFeatures features = new SparseFeatures(hits.size(), total / 2, true);
    int linked = 0;
    for (int hit = 0; hit < hits.size(); hit++) {
      for (int entry = targets.rowStart(hit); entry < targets.rowStart(hit + 1); entry++) {
        int page = targets.column(entry);
        if (holders[page] == 1) {
          features.addUnshared(1);
        } else if (rarities[page] > 0) {
          features.add(page, rarities[page]);
        }
      }
      features.addUnshared(PRIOR_LENGTH);
      features.endRow();
      linked += features.rowStart(hit + 1) > features.rowStart(hit) ? 1 : 0;
    }
    // Where few results share links, those are mostly one site's menus, and would drown the text.
    float trust = (float) StrictMath.pow((double) linked / hits.size(), TRUST_POWER);
    return (rows, weight) -> features.among(rows, weight * trust);
  }

  /** Each result's distinct pages. Also counts the holders of each page. */
  private static SparseFeatures targets(Hits hits, Pages pages, int[] holders) {
    int[] selves = new int[hits.size()];
    Arrays.setAll(selves, hit -> pages.addResult(hits.document(hit)));
    SparseFeatures targets = new SparseFeatures(hits.size(), holders.length, false);
    int[] lastHolder = new int[holders.length];
    Arrays.fill(lastHolder, -1);
    for (int hit = 0; hit < hits.size(); hit++) {
      List<String> links = hits.document(hit).links();
      for (int link = 0; link <= links.size(); link++) {
        int page = link < links.size() ? pages.numberOf(links.get(link)) : selves[hit];
        if (lastHolder[page] != hit) {
          lastHolder[page] = hit;
          holders[page]++;
          targets.add(page, 1);
        }
      }
      targets.endRow();
      hits.checkCancelledAt(hit);
    }
    return targets;
  }

  /** A link that every result has belongs to a menu, and gets no weight. */
  private static float[] rarities(Hits hits, Pages pages, int[] holders) {
    int[] shared =
        IntStream.range(0, pages.links.size())
            .filter(page -> holders[page] > 1 && holders[page] < hits.size())
            .toArray();
    Rarity rarity =
        Rarity.of(
            Arrays.stream(shared).mapToObj(pages.links::get).toList(),
            Arrays.stream(shared).map(page -> holders[page]).toArray(),
            hits.size(),
            hits.search().links());
    float[] rarities = new float[pages.links.size()];
    for (int i = 0; i < shared.length; i++) {
      // Hubs are cited from every subject, so rarity matters more for links than for words.
      rarities[shared[i]] = rarity.at(i) * (float) Math.sqrt(rarity.at(i));
    }
    return rarities;
  }

  /** Numbers pages, so that the ways to write one address get one number. */
  private static final class Pages {
    private final Map<String, Integer> byName;
    private final Map<String, Integer> byLink;

    /** For each page, the link that first led to it. */
    private final List<String> links = new ArrayList<>();

    Pages(int expected) {
      byName = new HashMap<>(expected);
      byLink = new HashMap<>(expected);
    }

    /** A link may name a result by its address or by its id. */
    int addResult(Document result) {
      int page = numberOf(Objects.requireNonNullElse(result.url(), result.id()));
      byLink.putIfAbsent(result.id(), page);
      return page;
    }

    int numberOf(String link) {
      Integer page = byLink.get(link);
      if (page == null) {
        String name = Objects.requireNonNullElse(Level.PAGE.nameOf(link), link);
        page = byName.computeIfAbsent(name, unseen -> links.size());
        byLink.put(link, page);
        if (page == links.size()) {
          links.add(link);
        }
      }
      return page;
    }
  }
}
