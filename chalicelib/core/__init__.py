"""What every feature stands on: time, errors, storage, routes, timers, mail and pushes."""
