import analysis from './entries/analysis.json';
import analyticalMechanics from './entries/analyticalMechanics.json';
import astrophysics from './entries/astrophysics.json';
import biology from './entries/biology.json';
import calculus from './entries/calculus.json';
import chemistry from './entries/chemistry.json';
import circuits from './entries/circuits.json';
import combinatorics from './entries/combinatorics.json';
import condensedMatter from './entries/condensedMatter.json';
import control from './entries/control.json';
import cosmology from './entries/cosmology.json';
import decompositions from './entries/decompositions.json';
import differentialEquations from './entries/differentialEquations.json';
import discretization from './entries/discretization.json';
import distributions from './entries/distributions.json';
import ecology from './entries/ecology.json';
import economics from './entries/economics.json';
import electrodynamics from './entries/electrodynamics.json';
import electromagnetism from './entries/electromagnetism.json';
import epidemics from './entries/epidemics.json';
import estimation from './entries/estimation.json';
import finance from './entries/finance.json';
import fluids from './entries/fluids.json';
import fracture from './entries/fracture.json';
import geometry from './entries/geometry.json';
import geophysics from './entries/geophysics.json';
import gravitation from './entries/gravitation.json';
import hydraulics from './entries/hydraulics.json';
import inequalities from './entries/inequalities.json';
import inference from './entries/inference.json';
import information from './entries/information.json';
import integrals from './entries/integrals.json';
import learning from './entries/learning.json';
import matrices from './entries/matrices.json';
import mechanics from './entries/mechanics.json';
import networks from './entries/networks.json';
import neuroscience from './entries/neuroscience.json';
import numerics from './entries/numerics.json';
import optimization from './entries/optimization.json';
import particles from './entries/particles.json';
import plasma from './entries/plasma.json';
import prediction from './entries/prediction.json';
import probability from './entries/probability.json';
import processes from './entries/processes.json';
import quantum from './entries/quantum.json';
import quantumDynamics from './entries/quantumDynamics.json';
import reinforcement from './entries/reinforcement.json';
import relativity from './entries/relativity.json';
import rotations from './entries/rotations.json';
import series from './entries/series.json';
import signals from './entries/signals.json';
import solids from './entries/solids.json';
import specialFunctions from './entries/specialFunctions.json';
import statisticalMechanics from './entries/statisticalMechanics.json';
import statistics from './entries/statistics.json';
import thermodynamics from './entries/thermodynamics.json';
import timeSeries from './entries/timeSeries.json';
import timeStepping from './entries/timeStepping.json';
import transforms from './entries/transforms.json';
import transport from './entries/transport.json';
import trigonometry from './entries/trigonometry.json';
import turbulence from './entries/turbulence.json';
import vectorCalculus from './entries/vectorCalculus.json';
import waves from './entries/waves.json';

/** The entries as they are written, by subject. `readEntry` checks their shape. The bundles read them from a file. */
export function shippedSubjects(): Readonly<Record<string, readonly unknown[]>> {
  return {
    distributions,
    probability,
    statistics,
    information,
    matrices,
    estimation,
    series,
    integrals,
    trigonometry,
    specialFunctions,
    calculus,
    numerics,
    transforms,
    learning,
    processes,
    optimization,
    inequalities,
    analysis,
    differentialEquations,
    inference,
    timeSeries,
    networks,
    prediction,
    decompositions,
    combinatorics,
    geometry,
    reinforcement,
    finance,
    biology,
    vectorCalculus,
    rotations,
    mechanics,
    solids,
    fluids,
    turbulence,
    geophysics,
    waves,
    transport,
    chemistry,
    control,
    economics,
    neuroscience,
    ecology,
    epidemics,
    discretization,
    timeStepping,
    signals,
    circuits,
    fracture,
    hydraulics,
    electromagnetism,
    thermodynamics,
    relativity,
    plasma,
    electrodynamics,
    gravitation,
    cosmology,
    astrophysics,
    analyticalMechanics,
    statisticalMechanics,
    condensedMatter,
    quantumDynamics,
    particles,
    quantum,
  };
}
