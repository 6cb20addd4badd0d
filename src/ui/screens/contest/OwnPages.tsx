import { useMemo, useState, type ReactNode } from 'react';
import { Coverable } from '#ui/components/Coverable.js';
import { PinnedContext, type Pinned } from '#ui/components/pinned.js';
import type { Route } from '#ui/routes.js';
import { ServicesContext, useServices, type Services } from '#ui/services.js';
import { DetailsPage } from '../DetailsPage.js';
import { Help } from '../help/Help.js';

type Page = Extract<Route, { to: 'help' | 'details' }>;

interface OwnPagesProps {
  pinned: Pinned;
  /** Whenever this changes, there is something new to see, and any open page closes. */
  stage: unknown;
  children: ReactNode;
}

/** Opens the help and the details within a table or a contest, which goes on meanwhile and so must stay in sight. */
export function OwnPages({ pinned, stage, children }: OwnPagesProps): ReactNode {
  const services = useServices();
  const [open, setOpen] = useState<{ stage: unknown; pages: Page[] }>({ stage, pages: [] });
  if (open.stage !== stage) setOpen({ stage, pages: [] });
  const { pages } = open;

  const within = useMemo((): Services => {
    const { navigation } = services;
    const show = (next: Page[]): void => setOpen({ stage, pages: next });
    return {
      ...services,
      navigation: {
        go: navigation.go,
        push: (route) =>
          route.to === 'help' || route.to === 'details' ? show([...pages, route]) : navigation.push(route),
        back: () => (pages.length > 0 ? show(pages.slice(0, -1)) : navigation.back()),
      },
    };
  }, [services, stage, pages]);

  return (
    <ServicesContext value={within}>
      <PinnedContext value={pinned}>
        <Coverable isCovered={pages.length > 0}>{children}</Coverable>
        {pages.map((page, index) => (
          <Coverable key={index} isCovered={index < pages.length - 1}>
            {page.to === 'help' ? <Help topic={page.topic} /> : <DetailsPage {...page.details} />}
          </Coverable>
        ))}
      </PinnedContext>
    </ServicesContext>
  );
}
