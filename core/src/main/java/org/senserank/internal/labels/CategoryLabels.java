package org.senserank.internal.labels;

import com.carrotsearch.hppc.IntArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.senserank.internal.analysis.Hits;
import org.senserank.internal.signals.CategoriesSignal;

/** The results' category values as candidate labels. */
final class CategoryLabels {

  /** Somebody chose the value as a name, so it goes before an equally true word of the text. */
  private static final float QUALITY = 2.5f;

  private final Hits hits;
  private final Map<String, IntArrayList> hitsByValue;

  private CategoryLabels(Hits hits, Map<String, IntArrayList> hitsByValue) {
    this.hits = hits;
    this.hitsByValue = hitsByValue;
  }

  static CategoryLabels of(Hits hits) {
    Map<String, IntArrayList> hitsByValue = new HashMap<>();
    for (int hit = 0; hit < hits.size(); hit++) {
      for (String value : hits.document(hit).categories()) {
        IntArrayList holders = hitsByValue.computeIfAbsent(value, unused -> new IntArrayList());
        if (holders.isEmpty() || holders.get(holders.size() - 1) != hit) {
          holders.add(hit);
        }
      }
    }
    hitsByValue
        .values()
        .removeIf(
            all -> all.size() < 2 || all.size() > CategoriesSignal.MOST_HOLDERS * hits.size());
    return new CategoryLabels(hits, hitsByValue);
  }

  /** Adds the values that the cluster's members have. */
  void addCandidates(int[] members, KeyTerms cluster, List<Candidate> candidates) {
    Set<String> values = new LinkedHashSet<>();
    for (int i = 0; i < members.length && !hitsByValue.isEmpty(); i++) {
      values.addAll(hits.document(members[i]).categories());
    }
    for (String value : values) {
      IntArrayList holding = hitsByValue.get(value);
      if (holding != null && isName(value)) {
        Holders holders = new Holders(holding.size());
        for (int i = 0; i < holding.size(); i++) {
          holders.add(holding.get(i), cluster.place(holding.get(i)), 1);
        }
        int[] terms =
            Arrays.stream(hits.corpus().termsOf(value)).filter(term -> term >= 0).toArray();
        Wording.Choice wording = new Wording.Choice(value.strip(), 1);
        candidates.add(
            new Candidate(
                terms,
                false,
                holders,
                QUALITY * (float) Math.sqrt(holders.precision()),
                () -> wording));
      }
    }
  }

  /** False for a numeric id, for the query itself, and for what the user banned. */
  private boolean isName(String value) {
    String name = value.strip();
    return name.codePoints().anyMatch(Character::isLetter)
        && !name.equalsIgnoreCase(hits.search().query().strip())
        && hits.search().excludedPhrases().stream().noneMatch(name::equalsIgnoreCase);
  }
}
