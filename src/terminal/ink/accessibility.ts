import { createContext, createElement, useMemo, type ProviderProps, type ReactNode } from 'react';

interface Accessibility {
  isScreenReaderEnabled: boolean;
}

const context = createContext<Accessibility>({ isScreenReaderEnabled: false });

function Provider({ value: { isScreenReaderEnabled }, children }: ProviderProps<Accessibility>): ReactNode {
  const value = useMemo(() => ({ isScreenReaderEnabled }), [isScreenReaderEnabled]);
  return createElement(context, { value }, children);
}

/**
 * Stands in for the context that every `Box` and `Text` reads. Ink gives its own a new object at each `rerender`,
 * which renders all of them again, whatever `memo` says.
 */
export const accessibilityContext = Object.assign(context, { Provider });
