// The numbers that a designer may change. zod refuses a mistake in them as the game loads.
import { z } from "zod";
import json from "./rules.json" with { type: "json" };

const Rules = z.object({
  heroSpeed: z.number().positive(),
  guardSpeed: z.number().positive(),
  sight: z.int().min(1),
  coins: z.int().min(1),
});

export const rules = Rules.parse(json);
