from skullery.workshop import simulator
from skullery.workshop.crew import Crew


def simulate(game, setup, games, seed, workers=0):
    """The figures of a run. With no workers, it is played in this process."""
    with Crew(workers) as crew:
        return simulator.figures_of(simulator.results(crew, game, setup, simulator.seeds_for(seed, games)))
