"""Ways to try rules out: scenarios, playtests, simulation and comparison."""
