"""The rules of Skirmish for Earth, by chapter: rounds, bidding, showdown, table, hands, flagpole and scoring."""
