from chalicelib.arcade import scores
from chalicelib.arcade.models import ArcadeScore, ArcadeTotals, PosterThemes
from chalicelib.games import runs
from chalicelib.moderation import privacy

runs.on_finish(scores.record)
privacy.in_player_partition(ArcadeTotals, ArcadeScore, PosterThemes)
