import { useSignal } from '@preact/signals-react';
import { useSignals } from '@preact/signals-react/runtime';
import { useLayoutEffect, useRef, type ReactElement } from 'react';
import { formatMoney } from '../../core/rules/format';
import { area, chart, gridLine, line, mark } from './Chart.css';
import { shortNumber, spacedOut, ticksFor } from './chartScale';

export interface ChartPoint {
  label: string;
  value: number;
  /** Where a line's point stands, such as its time. Without it, points are evenly apart. */
  at?: number;
}

interface ChartProps {
  /** `steps` is a line whose value holds until the next point, as a price does. */
  kind: 'bars' | 'line' | 'steps';
  /** Says what it shows. Put the same figures in a table beside it. */
  label: string;
  points: readonly ChartPoint[];
  height?: number;
}

const LEFT = 52;
const TOP = 10;
const BELOW = 24;
const LETTER_WIDTH = 6.5;
const MAX_BAR = 56;
/** Half of a date's width, so that the labels at the ends of a line fit. */
const LINE_INSET = 36;

/** One series, drawn at its container's own width so that its text keeps its size. */
export function Chart(props: ChartProps): ReactElement {
  useSignals();
  const { kind, label, points, height = 200 } = props;
  const frame = useRef<HTMLDivElement>(null);
  const width = useSignal(0);
  useLayoutEffect(() => {
    const element = frame.current as HTMLElement;
    const observer = new ResizeObserver(() => (width.value = element.clientWidth));
    observer.observe(element);
    return () => observer.disconnect();
  }, [width]);

  const ticks = ticksFor(points.map(({ value }) => value));
  const [low, high] = [Math.min(...ticks), Math.max(...ticks)];
  const y = (value: number): number =>
    TOP + ((high - value) / (high - low)) * (height - TOP - BELOW);
  const plot = Math.max(width.value - LEFT, 0);
  const slot = plot / points.length;
  const xs = placesOf(points, plot, kind === 'bars' ? slot / 2 : LINE_INSET);
  const drawn = points.map((point, index) => ({ ...point, x: xs[index] ?? 0, y: y(point.value) }));
  const room = LETTER_WIDTH * Math.max(...points.map((point) => point.label.length)) + 6;
  const bar = Math.min(slot * 0.7, MAX_BAR);
  const segmentTo = ({ x, y }: { x: number; y: number }): string =>
    kind === 'steps' ? `H${x}V${y}` : `L${x} ${y}`;
  const path = `M${drawn[0]?.x} ${drawn[0]?.y}${drawn.map(segmentTo).join('')}`;

  return (
    <div ref={frame} part="chart">
      <svg role="img" aria-label={label} className={chart} height={height}>
        {ticks.map((tick) => (
          <g key={tick}>
            <line className={gridLine} x1={LEFT} x2="100%" y1={y(tick)} y2={y(tick)} />
            <text x={LEFT - 8} y={y(tick) + 4} textAnchor="end">
              {shortNumber(tick)}
            </text>
          </g>
        ))}
        {kind !== 'bars' && drawn.length > 1 && (
          <>
            <path className={area} d={`${path}V${y(0)}H${drawn[0]?.x}Z`} />
            <path className={line} d={path} />
          </>
        )}
        {drawn.map((point, index) => (
          <g key={index} className={mark}>
            <title>{`${point.label}: ${formatMoney(point.value)}`}</title>
            {kind === 'bars' ? (
              <rect
                x={point.x - bar / 2}
                y={Math.min(point.y, y(0))}
                width={bar}
                height={Math.abs(y(0) - point.y)}
                rx={3}
              />
            ) : (
              <circle cx={point.x} cy={point.y} r={4} />
            )}
          </g>
        ))}
        {spacedOut(xs, room).map((index) => (
          <text key={index} x={xs[index]} y={height - 6} textAnchor="middle">
            {points[index]?.label}
          </text>
        ))}
      </svg>
    </div>
  );
}

function placesOf(points: readonly ChartPoint[], plot: number, inset: number): number[] {
  const positions = points.map(({ at }, index) => at ?? index);
  const first = Math.min(...positions);
  const span = Math.max(...positions) - first;
  return positions.map(
    (at) => LEFT + inset + (span ? (at - first) / span : 0.5) * (plot - 2 * inset),
  );
}
