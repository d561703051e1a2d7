import { CircleAlert, Info, TriangleAlert } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';

type PageProps = {
  title: string;
  /** Tells one page from the next, where the title may change in place. */
  id?: string;
  eyebrow?: ReactNode;
  lead?: string;
  actions?: ReactNode;
  /** Stays in sight above the footer, for what must be read before pressing its button. */
  alerts?: ReactNode;
  footer?: ReactNode;
  children?: ReactNode;
};

export function Page({
  title,
  id = title,
  eyebrow,
  lead,
  actions,
  alerts,
  footer,
  children,
}: PageProps): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  // On a new page, screen readers announce the title, and Tab starts from it.
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    heading.current?.closest('.page-scroll')?.scrollTo(0, 0);
  }, [id]);
  return (
    <div className="page">
      <div className="page-scroll">
        <div className="page-column">
          <header>
            {eyebrow && (
              <div className="page-top">
                <div className="eyebrow">{eyebrow}</div>
                {actions}
              </div>
            )}
            <div className="inline">
              <h1 className="spacer" ref={heading} tabIndex={-1}>
                {title}
              </h1>
              {!eyebrow && actions}
            </div>
            {lead && <p className="lead">{lead}</p>}
          </header>
          {children}
        </div>
      </div>
      {footer && (
        <footer className="page-footer">
          <div className="page-column page-alerts">{alerts}</div>
          <div className="page-column">{footer}</div>
        </footer>
      )}
    </div>
  );
}

export function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

const NOTICE_ICONS = { info: Info, caution: TriangleAlert, error: CircleAlert };

export function Notice({
  tone,
  children,
}: {
  tone: keyof typeof NOTICE_ICONS;
  children: ReactNode;
}): ReactNode {
  const Icon = NOTICE_ICONS[tone];
  return (
    <div className={`notice ${tone}`} role={tone === 'error' ? 'alert' : undefined}>
      <Icon size={16} aria-hidden />
      <div>{children}</div>
    </div>
  );
}

export function Alerts({
  problem,
  warnings = [],
}: {
  problem?: string | null;
  warnings?: string[];
}): ReactNode {
  return (
    <>
      {problem && <Notice tone="error">{problem}</Notice>}
      {warnings.map((warning) => (
        <Notice key={warning} tone="caution">
          {warning}
        </Notice>
      ))}
    </>
  );
}
