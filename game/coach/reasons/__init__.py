"""Finds the coach's reasons: facts about particular cards that speak for or against a move."""
