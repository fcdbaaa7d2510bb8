package org.senserank.solr.carrot2;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.apache.solr.core.SolrResourceLoader;
import org.apache.solr.core.SolrResourceNotFoundException;
import org.carrot2.clustering.ClusteringAlgorithm;
import org.carrot2.clustering.ClusteringAlgorithmProvider;
import org.carrot2.language.LanguageComponents;
import org.carrot2.language.LanguageComponentsLoader;
import org.carrot2.language.LoadedLanguages;
import org.carrot2.util.ChainedResourceLookup;
import org.carrot2.util.ResourceLookup;
import org.jspecify.annotations.Nullable;
import org.senserank.solr.algorithm.Clusterer;
import org.senserank.solr.params.Parameter;
import org.senserank.solr.params.Settings;

/** The algorithms and word lists that Carrot2 offers to one engine. */
public final class Carrot2Library {
  private final Map<String, ClusteringAlgorithmProvider> providers =
      new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final LoadedLanguages languages;

  /** Loads the word lists, first from the given folder of the configset if there is one. */
  public Carrot2Library(SolrResourceLoader configset, @Nullable String folder) {
    ClassLoader classLoader = Carrot2Library.class.getClassLoader();
    for (ClusteringAlgorithmProvider provider :
        ServiceLoader.load(ClusteringAlgorithmProvider.class, classLoader)) {
      providers.put(provider.name(), provider);
      providers.put(provider.get().getClass().getName(), provider);
    }
    LanguageComponentsLoader loader = LanguageComponents.loader();
    loader.limitToAlgorithms(
        providers.values().stream()
            .distinct()
            .map(Supplier::get)
            .toArray(ClusteringAlgorithm[]::new));
    if (folder != null) {
      ResourceLookup own = new Folder(configset, folder);
      loader.withResourceLookup(
          provider -> new ChainedResourceLookup(List.of(own, provider.defaultResourceLookup())));
    }
    try {
      languages = loader.load(LanguageComponentsLoader.loadProvidersFromSpi(classLoader));
    } catch (IOException e) {
      throw new UncheckedIOException(Parameter.RESOURCES.key + ": " + e.getMessage(), e);
    }
  }

  /** The algorithm with this name or class name, set up with the request's settings. */
  public Optional<Clusterer> clusterer(String name, Settings settings) {
    return Optional.ofNullable(providers.get(name))
        .map(provider -> new Carrot2Clusterer(provider, languages, settings));
  }

  /** Reads through Solr's loader, which finds the configset on disk and in ZooKeeper alike. */
  private record Folder(SolrResourceLoader configset, String folder) implements ResourceLookup {
    @Override
    public InputStream open(String resource) throws IOException {
      return configset.openResource(pathOf(resource));
    }

    @Override
    public boolean exists(String resource) {
      try {
        open(resource).close();
        return true;
      } catch (SolrResourceNotFoundException e) {
        return false;
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    @Override
    public String pathOf(String resource) {
      return folder.endsWith("/") ? folder + resource : folder + "/" + resource;
    }
  }
}
