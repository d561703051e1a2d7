// Small tools for joining facts.

/** Each field from the first part that knows it. */
export function firstKnown<Fact extends object>(parts: Fact[]): Fact {
  const known = parts.toReversed().flatMap((part) => Object.entries(part));
  return Object.fromEntries(known.filter(([, value]) => value !== null && value !== undefined)) as Fact;
}

function groupBy<Item>(items: Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return groups;
}

export function mergeById<Fact extends { id: string }>(
  facts: Fact[],
  combine: (parts: Fact[]) => Partial<Fact> = () => ({}),
): Fact[] {
  return [...groupBy(facts, ({ id }) => id).values()].map((parts) => ({
    ...firstKnown(parts),
    ...combine(parts),
  }));
}

/** From the computer outwards, ending with the node itself. */
export function pathTo<Node extends { id: string; parentId?: string | null }>(
  node: Node,
  all: Node[],
): Node[] {
  const path: Node[] = [];
  for (let step: Node | undefined = node; step && !path.includes(step);) {
    path.unshift(step);
    const parentId: string | null | undefined = step.parentId;
    step = all.find(({ id }) => id === parentId);
  }
  return path;
}

export function theOnly<Item>(items: Item[]): Item | undefined {
  return items.length === 1 ? items[0] : undefined;
}
