package bots

var judge = [2][Features]int{}
