"""What a rule may use: records, dice, streams, events, odds and objectives."""
