"""A fleet under `work`: its real decisions and real sweeps, with agents that exit and an owner who obeys the page."""
