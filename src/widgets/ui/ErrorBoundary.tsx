import { Component, type ReactNode } from 'react';
import { apiText } from '../../core/api/messages';
import { emit } from '../../core/events';
import { Failure } from './states';

/** Confines a crash to the view that crashed. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override componentDidCatch(error: unknown): void {
    console.error(error);
    emit('error', { code: 'exception', message: apiText.generic });
  }

  override render(): ReactNode {
    if (!this.state.failed) return this.props.children;
    return <Failure message={apiText.generic} onRetry={() => this.setState({ failed: false })} />;
  }
}
