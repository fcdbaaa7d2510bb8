package org.senserank.internal.signals;

import java.util.HashMap;
import java.util.Map;
import org.senserank.internal.analysis.Document;
import org.senserank.internal.analysis.Hits;
import org.senserank.web.Level;

/** Results are alike when they are on the same registrable domain. */
public final class SiteSignal implements SignalSource {
  @Override
  public boolean hasInput(Document document) {
    return document.url() != null;
  }

  @Override
  public Features read(Hits hits, TermRows terms) {
    SparseFeatures features = new SparseFeatures(hits.size(), hits.size(), false);
    Map<String, Integer> sites = new HashMap<>(hits.size() * 2);
    for (int hit = 0; hit < hits.size(); hit++) {
      String url = hits.document(hit).url();
      String site = url == null ? null : Level.DOMAIN.nameOf(url);
      if (site != null) {
        features.add(sites.computeIfAbsent(site, unseen -> sites.size()), 1);
      }
      features.endRow();
    }
    return features;
  }
}
