"""The regulars: NPCs in every place, with gossip, small gifts and quests."""
