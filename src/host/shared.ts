/**
 * What the script-tag build keeps in one shared chunk. Left alone, the bundler makes a chunk for
 * every combination of widgets that share a file, and many small files compress badly.
 */
import '@preact/signals-react';
import '@preact/signals-react/runtime';
import '../core/checkout/attempt';
import '../core/rules/format';
import '../core/rules/paging';
import '../core/start';
import '../core/stores/account';
import '../core/stores/accountMessages';
import '../core/stores/loading';
import '../core/stores/pageSizes';
import '../widgets/shop/cart/Summary';
import '../widgets/shop/product/ProductLabel';
import '../widgets/shop/product/QuantityField';
import '../widgets/ui/Checkbox';
import '../widgets/ui/control.css';
import '../widgets/ui/Dropdown';
import '../widgets/ui/Money';
import '../widgets/ui/Pager';
import '../widgets/ui/SignedIn';
import '../widgets/ui/Table';
import '../widgets/ui/Tabs';
import './defineElements';
import './pageApi';
