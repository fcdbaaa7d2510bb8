/**
 * Runs clustering methods on labelled result lists and scores them.
 *
 * <pre>{@code
 * DataSet data = DataSet.read(folder);
 * Options options = Options.builder().statistics(CollectionStatistics.of(data)).build();
 * Experiment experiment = new Experiment(data.topics(), options);
 * double ari = experiment.run(Methods.named("SenseRank")).mean().ari();
 * }</pre>
 */
package org.senserank.evaluation;
