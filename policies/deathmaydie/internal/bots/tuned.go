package bots

var tuned = Reasoned
