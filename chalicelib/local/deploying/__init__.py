"""The steps of `newtown deploy`: make a plan that changes nothing, then carry it out."""
