import type { ReactElement, ReactNode } from 'react';
import { ResponsiveContainer } from 'recharts';

export const AXIS = { axisLine: false, tickLine: false, tick: { fill: 'var(--muted)', fontSize: 11 } };
export const GRID = { vertical: false, stroke: 'var(--rule)' };

export const FILLED_AREA = {
  stroke: 'var(--write)',
  strokeWidth: 2,
  fill: 'var(--write)',
  fillOpacity: 0.14,
  isAnimationActive: false,
};

type RoundAxis = typeof AXIS & {
  type: 'number';
  ticks: number[];
  domain: number[];
  tickFormatter: (value: number) => string;
};

/** An axis from zero to its last tick. */
export function roundAxis(ticks: number[], format: (value: number) => string): RoundAxis {
  return {
    ...AXIS,
    type: 'number',
    ticks,
    domain: [0, ticks.at(-1) ?? 1],
    tickFormatter: (value) => (value === 0 ? '0' : format(value)),
  };
}

type Props = {
  title: string;
  /** What the chart shows, for those who cannot see it. */
  description: string;
  legend?: { label: string; color: string }[];
  height: number;
  children: ReactElement;
};

export function ChartFrame({ title, description, legend = [], height, children }: Props): ReactNode {
  return (
    <figure className="card chart">
      <figcaption>
        <strong>{title}</strong>
        {legend.map(({ label, color }, index) => (
          <span key={index} className="legend">
            <i style={{ background: color }} />
            {label}
          </span>
        ))}
      </figcaption>
      <div role="img" aria-label={description}>
        <ResponsiveContainer height={height}>{children}</ResponsiveContainer>
      </div>
    </figure>
  );
}
