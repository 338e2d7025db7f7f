/** Bunting Green's ids. Those of its flags, goals and marks are in `BUNTING_GREEN`, since a client knows them too. */
export const GREEN_IDS = {
  battleground: 9002,
  area: 9700,
  starts: { alliance: 9700, horde: 9701 },
  battlemasters: { alliance: 50700, horde: 50701 },
  guides: { alliance: 50702, horde: 50703 },
  gate: 50704,
  sprintBoon: 50705,
  teaBoon: 50706,
  mark: 50700,
  sprint: 50704,
  tea: 50705,
} as const;
